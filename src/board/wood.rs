use leptos::prelude::*;
use sternhalma_rules::{Hole, Point};

use super::geometry::{Frame, LATTICE, Spot, outline};
use crate::session::{Colour, Scene};

/// The board itself. It is an SVG of its own, so that moving marbles never repaint the grain.
#[component]
pub fn Wood(scene: Signal<Scene>, frame: Frame) -> impl IntoView {
    let targets = Memo::new(move |_| scene.with(|scene| (scene.targets.clone(), scene.turning)));
    let each_target = move |draw: fn(Point, Colour, u8) -> AnyView| {
        let (targets, turning) = targets.get();
        targets.into_iter().map(|(point, colour)| draw(point, colour, turning)).collect_view()
    };
    view! {
        <svg class="wood" viewBox=frame.view_box() aria-hidden="true">
            <use href="#slab" />
            <g>{move || each_target(stain)}</g>
            <path class="lattice" d=LATTICE.as_str() />
            <g>{Hole::all().map(|hole| stamp("#hole".to_owned(), Spot::of(hole, 0))).collect_view()}</g>
            <g>{move || each_target(emblems)}</g>
        </svg>
    }
}

fn stain(point: Point, colour: Colour, turning: u8) -> AnyView {
    view! { <path class=format!("stain {}", colour.key()) d=outline(point, turning) /> }.into_any()
}

fn emblems(point: Point, colour: Colour, turning: u8) -> AnyView {
    let shapes = point.holes().iter().map(|hole| stamp(format!("#shape-{}", colour.key()), Spot::of(hole, turning)));
    view! { <g class=format!("emblems {}", colour.key())>{shapes.collect_view()}</g> }.into_any()
}

/// A copy of something in `assets/pieces.svg`.
pub fn stamp(piece: String, spot: Spot) -> impl IntoView {
    view! { <use href=piece transform=format!("translate({spot})") /> }
}
