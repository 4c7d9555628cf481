//! The holes as controls: what the keys move among, what a screen reader names, and what carries `data-hole`.

use leptos::{ev, prelude::*, svg};
use leptos_use::use_event_listener;
use sternhalma_client::{play::Gesture, view::Scene};
use sternhalma_rules::Hole;
use web_sys::{Element, Event};

use super::{
    geometry::Spot,
    keyboard::{Keys, Stroke},
    signals::{signal_each, signal_of},
};
use crate::{
    browser::{shell, speech},
    words::say,
};

#[component]
pub fn Holes(scene: Signal<Scene>, pointed_at: RwSignal<Option<Hole>>, on_gesture: Callback<Gesture>) -> impl IntoView {
    // Only this hole is a stop for Tab.
    let last_focused = RwSignal::new(None::<Hole>);
    let group = NodeRef::<svg::G>::new();
    let keys = StoredValue::new(Keys::default());
    let press = move |event: ev::KeyboardEvent| {
        let is_plain = !event.ctrl_key() && !event.meta_key() && !event.alt_key() && !event.default_prevented();
        let is_own = |focused: &Element| focused.parent_element() == group.get_untracked().map(Into::into);
        let at = document().active_element().filter(is_own).and_then(|focused| named_by(&focused)).filter(|_| is_plain);
        let Some(stroke) =
            at.and_then(|at| keys.write_value().press(&shell::key_of(&event), &scene.read_untracked(), at))
        else {
            return;
        };
        event.prevent_default();
        match stroke {
            // A screen reader says nothing when the focus stays where it is.
            Stroke::Go(hole) if Some(hole) == at => {
                scene.with_untracked(|scene| speech::announce(&scene.holes[hole.index()].name(&scene.players)));
            }
            Stroke::Go(hole) => focus(hole),
            Stroke::Make(_) if event.repeat() => {}
            Stroke::Make(gesture) => {
                on_gesture.run(gesture);
                if let Some(picked) = scene.with_untracked(|scene| scene.picked).filter(|_| gesture == Gesture::Back) {
                    focus(picked);
                }
            }
        }
    };
    // On the window, so that a key which has just brought the focus here from elsewhere counts too.
    let _ = use_event_listener(window(), ev::keydown, press);
    let arrive = move |event: ev::FocusEvent| {
        last_focused.set(hole_of(&event));
        pointed_at.set(hole_of(&event));
    };

    let facts = signal_each(move || scene.read().holes.clone());
    let turning = signal_of(move || scene.read().turning);
    let players = signal_of(move || scene.read().players.clone());
    let stop = signal_of(move || {
        last_focused.get().or(scene.read().tour.first().copied()).or(Hole::all().nth(Hole::COUNT / 2))
    });
    // Built once, as a circle that is drawn afresh loses the focus.
    let button = |hole: Hole| {
        let facts = facts[hole.index()];
        view! {
            <circle
                data-hole=hole.to_string()
                role="button"
                aria-label=move || say(facts.get().name(&players.read()))
                tabindex=move || if stop.get() == Some(hole) { "0" } else { "-1" }
                cx=move || format!("{:.1}", Spot::of(hole, turning.get()).x)
                cy=move || format!("{:.1}", Spot::of(hole, turning.get()).y)
                r="20"
            />
        }
    };
    // Chromium makes any SVG element that listens for the focus a stop for Tab.
    view! { <g node_ref=group tabindex="-1" on:focusin=arrive>{Hole::all().map(button).collect_view()}</g> }
}

pub fn hole_of(event: &Event) -> Option<Hole> {
    named_by(&event_target(event))
}

fn named_by(element: &Element) -> Option<Hole> {
    element.get_attribute("data-hole")?.parse().ok()
}

fn focus(hole: Hole) {
    shell::focus(&format!("[data-hole={hole}]"));
}
