use leptos::{prelude::*, svg};
use sternhalma_client::{
    formats::Speed,
    game::Colour,
    view::{Marble, Scene, label},
};
use sternhalma_rules::Hole;

use super::{
    geometry::Spot,
    motion::{Flight, landing_style},
    pointer::Grip,
    signals::signal_each,
};
use crate::words::say;

/// A path that draws nothing but its marker.
const POINT: &str = "M0 0h.01";

#[component]
pub fn Marbles(scene: Signal<Scene>, grip: Signal<Option<Grip>>, speed: Signal<Speed>) -> impl IntoView {
    let count = Memo::new(move |_| scene.read().marbles.len());
    let looks =
        move || scene.with(|scene| scene.marbles.iter().map(|marble| Look::of(marble, scene, grip.get())).collect());
    let draw = move |(index, look): (usize, ReadSignal<Look>)| {
        view! { <OneMarble order=index % scene.read_untracked().size.count() look speed /> }
    };
    let marbles = move || {
        let count = count.get();
        signal_each(looks).into_iter().take(count).enumerate().map(draw).collect_view()
    };
    // The winners cheer once the last marble has landed.
    let landing_time =
        move || scene.with(|scene| (!scene.winners.is_empty()).then(|| landing_style(speed.get(), scene.hops())));
    view! { <g style=landing_time>{marbles}</g> }
}

/// All that one marble's drawing depends on.
#[derive(Clone, PartialEq)]
struct Look {
    colour: Colour,
    hole: Hole,
    spot: Spot,
    travel: Vec<Spot>,
    state: &'static str,
}

impl Look {
    fn of(marble: &Marble, scene: &Scene, grip: Option<Grip>) -> Self {
        let Marble { colour, hole, ref travel } = *marble;
        let is_picked = scene.picked == Some(hole);
        let carried_to = grip.filter(|grip| is_picked && grip.hole == hole).and_then(|grip| grip.carried_to);
        let state = match carried_to {
            Some(_) => "carried",
            None if is_picked => "picked",
            None if scene.winners.contains(&colour) => "won",
            None => "",
        };
        let travel = travel.iter().map(|&stop| Spot::of(stop, scene.turning)).collect();
        Self { colour, hole, spot: carried_to.unwrap_or(Spot::of(hole, scene.turning)), travel, state }
    }
}

#[component]
fn OneMarble(order: usize, look: ReadSignal<Look>, speed: Signal<Speed>) -> impl IntoView {
    let (ground, body) = (NodeRef::<svg::G>::new(), NodeRef::<svg::G>::new());

    let mut flight: Option<Flight> = None;
    Effect::new(move |earlier: Option<Option<Hole>>| {
        let Look { hole, travel, state, .. } = look.get();
        let (ground, body) = (ground.get()?, body.get()?);
        let has_moved = earlier.flatten().is_some_and(|earlier| earlier != hole);
        // SVG stacks in document order, so the marble in the air must come last.
        if (has_moved || state == "carried") && ground.next_element_sibling().is_some() {
            let _ = ground.parent_element()?.last_element_child()?.after_with_node_1(&ground);
        }
        if has_moved {
            flight = Flight::start(&ground, &body, travel, speed.get_untracked(), flight.as_ref());
        }
        Some(hole)
    });

    let style = move || format!("transform:{};--order:{order}", look.read().spot.translation());
    view! {
        <g node_ref=ground class=move || format!("marble {}", look.read().state) style=style>
            <ellipse cx="2" cy="5" rx="19.5" ry="18.5" fill="url(#shade)" />
            <g node_ref=body>
                {glass(Signal::derive(move || look.read().colour))}
            </g>
        </g>
    }
}

/// WebKit goes on drawing a path's first marker, so another colour gets another path.
fn glass(colour: Signal<Colour>) -> impl IntoView {
    let path =
        |colour: Colour| view! { <path class="glass" d=POINT marker-start=format!("url(#marble-{})", colour.key()) /> };
    view! { <For each=move || [colour.get()] key=|colour| colour.key() children=path /> }
}

/// One for each colour of a player. With a `current` one, the others stand back.
pub fn marble_icons(colours: &[Colour], current: Option<Colour>) -> impl IntoView + use<> {
    let icon =
        |&colour: &Colour| view! { <MarbleIcon colour class:waits=current.is_some_and(|current| current != colour) /> };
    view! { <span class="colours">{colours.iter().map(icon).collect_view()}</span> }
}

/// One marble on its own, to stand for its player.
#[component]
pub fn MarbleIcon(#[prop(into)] colour: Signal<Colour>) -> impl IntoView {
    view! {
        <svg class="marble-icon" viewBox="-17.5 -17.5 35 35" role="img" aria-label=move || say(label::colour(colour.get()))>
            {glass(colour)}
        </svg>
    }
}
