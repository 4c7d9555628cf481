//! The holes as controls: what the keys move among, what a screen reader names, and what carries `data-hole`.

use leptos::{ev, prelude::*, svg};
use sternhalma_rules::Hole;
use web_sys::{Element, Event};

use super::{
    geometry::{Spot, Tenths},
    keyboard::{Keys, Stroke},
};
use crate::{
    browser::{shell, speech},
    fan_out::{fan_out, gated},
    frame::following,
    session::{Gesture, HoleFacts, Scene},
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
        let Some(stroke) = at.and_then(|at| keys.write_value().press(&event.key(), &scene.read_untracked(), at)) else {
            return;
        };
        event.prevent_default();
        match stroke {
            // A screen reader says nothing when the focus stays where it is.
            Stroke::Go(hole) if Some(hole) == at => {
                scene.with_untracked(|scene| speech::announce(&scene.holes[hole.index()].name(&scene.owners)));
            }
            Stroke::Go(hole) => focus(hole),
            Stroke::Make(_) if event.repeat() => {}
            Stroke::Make(gesture) => {
                on_gesture.run(gesture);
                if gesture == Gesture::Back {
                    scene.read_untracked().picked.into_iter().for_each(focus);
                }
            }
        }
    };
    // On the window, so that a key which has just brought the focus here from elsewhere counts too.
    let listener = window_event_listener(ev::keydown, press);
    on_cleanup(move || listener.remove());
    let arrive = move |event: ev::FocusEvent| {
        last_focused.set(hole_of(&event));
        pointed_at.set(hole_of(&event));
    };

    let turning = gated(move || scene.read().turning);
    let owners = gated(move || scene.read().owners.clone());
    // Names are not seen, and so can wait.
    let behind = following(move || scene.track());
    let holes = fan_out(move || {
        behind.track();
        let scene = scene.read_untracked();
        let stop = last_focused.get().or(scene.tour.first().copied()).or(Hole::all().nth(Hole::COUNT / 2));
        scene.holes.iter().map(|&facts| (facts, stop == Some(facts.hole))).collect()
    });
    // Built once, as a circle that is drawn afresh loses the focus.
    let button = move |state: RwSignal<(HoleFacts, bool)>| {
        let hole = state.get_untracked().0.hole;
        view! {
            <circle
                data-hole=hole.to_string()
                role="button"
                aria-label=move || state.get().0.name(&owners.read())
                tabindex=move || if state.get().1 { "0" } else { "-1" }
                cx=move || Tenths(Spot::of(hole, turning.get()).x).to_string()
                cy=move || Tenths(Spot::of(hole, turning.get()).y).to_string()
                r="20"
            />
        }
    };
    // Chromium makes any SVG element that listens for the focus a stop for Tab.
    view! { <g node_ref=group tabindex="-1" on:focusin=arrive>{holes.into_iter().map(button).collect_view()}</g> }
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
