//! Moves that are shown but not made: a hint, its alternatives, and the move whose name is pointed at.

use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use sternhalma_client::view::Scene;
use sternhalma_rules::Hole;
use web_sys::{Element, Event, wasm_bindgen::JsCast};

use super::{geometry::arcs_through, wood::scatter};

/// Rings round the holes to look at.
#[component]
pub fn Rings(scene: Signal<Scene>) -> impl IntoView {
    move || scene.with(|scene| (!scene.rings.is_empty()).then(|| scatter("ring", &scene.rings, scene.turning)))
}

/// The scene's hint, and the route of whichever element with `data-route` has the mouse or the keys' focus.
#[component]
pub fn Arrows(scene: Signal<Scene>) -> impl IntoView {
    let pointed_at = RwSignal::new(Vec::new());
    // A finger cannot point away again, so its arrow would stay.
    let _ = use_event_listener(window(), ev::pointerover, move |event| {
        let selector = if event.pointer_type() == "touch" { ":not(*)" } else { "[data-route]" };
        point(pointed_at, route_of(&event, selector));
    });
    let _ = use_event_listener(window(), ev::focusin, move |event| {
        point(pointed_at, route_of(&event, "[data-route]:focus-visible"));
    });
    let hint = move || scene.with(|scene| arrow("hint", &scene.hint, scene.turning));
    let alternatives = move || {
        let (scene, kinds) = (scene.read(), ["second", "third"]);
        let arrows = scene.alternatives.iter().zip(kinds).rev().map(|(route, kind)| arrow(kind, route, scene.turning));
        arrows.collect_view()
    };
    view! { <g>{alternatives}</g><g>{hint}</g><g>{move || arrow("pointed", &pointed_at.read(), scene.read().turning)}</g> }
}

/// Most events name no move, and must not repaint the board.
fn point(pointed_at: RwSignal<Vec<Hole>>, route: Vec<Hole>) {
    if pointed_at.with_untracked(|shown| *shown != route) {
        pointed_at.set(route);
    }
}

fn route_of(event: &Event, selector: &str) -> Vec<Hole> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let name = target.and_then(|target| target.closest(selector).ok()??.get_attribute("data-route"));
    name.unwrap_or_default().split('-').filter_map(|hole| hole.parse().ok()).collect()
}

fn arrow(kind: &'static str, route: &[Hole], turning: u8) -> Option<impl IntoView + use<>> {
    let arcs = (route.len() > 1).then(|| arcs_through(route, turning))?;
    let (class, head) = (format!("arrow {kind}"), format!("url(#{kind}-head)"));
    Some(view! { <g class=class><path class="casing" d=arcs.clone() /><path d=arcs marker-end=head /></g> })
}
