use leptos::{prelude::*, svg};
use sternhalma_rules::{Hole, MARBLES_EACH};

use super::{geometry::Spot, motion::Flight, pointer::Grip};
use crate::{
    session::{Colour, Marble, Scene, Speed},
    sorting::sorted_by_key,
};

#[component]
pub fn Marbles(scene: Signal<Scene>, grip: Signal<Option<Grip>>, speed: Signal<Speed>) -> impl IntoView {
    // SVG stacks in document order, so the marble in the air must come last.
    let bottom_to_top = Memo::new(move |_| {
        let scene = scene.read();
        let height = |&(_, marble): &(usize, &Marble)| (scene.picked == Some(marble.hole), marble.moved_on);
        let marbles = sorted_by_key(scene.marbles.iter().enumerate(), height);
        marbles.into_iter().map(|(id, marble)| (id, marble.colour)).collect::<Vec<_>>()
    });
    let draw = move |(id, colour): (usize, Colour)| view! { <OneMarble id colour scene grip speed /> };
    view! { <g><For each=move || bottom_to_top.get() key=Clone::clone children=draw /></g> }
}

/// All that one marble's drawing depends on.
#[derive(Clone, PartialEq)]
struct Look {
    hole: Hole,
    spot: Spot,
    travel: Vec<Spot>,
    state: &'static str,
}

impl Look {
    fn of(id: usize, scene: &Scene, grip: Option<Grip>) -> Option<Self> {
        let Marble { colour, hole, ref travel, .. } = *scene.marbles.get(id)?;
        let is_picked = scene.picked == Some(hole);
        let carried_to = grip.filter(|grip| is_picked && grip.hole == hole).and_then(|grip| grip.carried_to);
        let state = match carried_to {
            Some(_) => "carried",
            None if is_picked => "picked",
            None if scene.winners.contains(&colour) => "won",
            None => "",
        };
        let travel = travel.iter().map(|&stop| Spot::of(stop, scene.turning)).collect();
        Some(Self { hole, spot: carried_to.unwrap_or(Spot::of(hole, scene.turning)), travel, state })
    }
}

#[component]
fn OneMarble(
    id: usize,
    colour: Colour,
    scene: Signal<Scene>,
    grip: Signal<Option<Grip>>,
    speed: Signal<Speed>,
) -> impl IntoView {
    let look = Memo::new(move |_| Look::of(id, &scene.read(), grip.get()));
    let (ground, body) = (NodeRef::<svg::G>::new(), NodeRef::<svg::G>::new());

    let mut flight: Option<Flight> = None;
    Effect::new(move |earlier: Option<Option<Hole>>| {
        let Look { hole, travel, .. } = look.get()?;
        if earlier.flatten().is_some_and(|earlier| earlier != hole) {
            let (ground, body) = (ground.get_untracked()?, body.get_untracked()?);
            flight = Flight::start(&ground, &body, travel, speed.get_untracked(), flight.as_ref());
        }
        Some(hole)
    });

    let class = move || look.read().as_ref().map(|look| format!("marble {}", look.state));
    let style = move || {
        look.read().as_ref().map(|look| format!("transform:{};--order:{}", look.spot.translation(), id % MARBLES_EACH))
    };
    view! {
        <g node_ref=ground class=class style=style>
            <use href="#marble-shadow" />
            <g node_ref=body>
                <use class="glass" href=format!("#marble-{}", colour.key()) />
            </g>
        </g>
    }
}

/// One marble on its own, to stand for its player.
#[component]
pub fn MarbleIcon(#[prop(into)] colour: Signal<Colour>) -> impl IntoView {
    view! {
        <svg class="marble-icon" viewBox="-17.5 -17.5 35 35" role="img" aria-label=move || colour.get().name()>
            <use href=move || format!("#marble-{}", colour.get().key()) />
        </svg>
    }
}
