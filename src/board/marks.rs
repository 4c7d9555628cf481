//! What is drawn on the board beside marbles: trails, landings, locks, a hint, a route, a refusal and the holes' names.

use leptos::prelude::*;
use sternhalma_rules::Hole;

use super::{
    geometry::{Spot, arcs_through},
    wood::{scatter, stamp},
};
use crate::{
    fan_out::{fan_out, gated},
    frame::following,
    session::{Colour, Scene, Speed, Trail},
};

#[component]
pub fn Trails(scene: Signal<Scene>, speed: Signal<Speed>) -> impl IntoView {
    // A new trail is not seen until its marble has nearly landed.
    let behind = following(move || scene.track());
    let turning = gated(move || scene.read().turning);
    let by_colour = fan_out(move || {
        behind.track();
        let (scene, turning) = (scene.read_untracked(), turning.get());
        let of = |colour: Colour| Some((scene.trails.iter().find(|trail| trail.colour == colour)?.clone(), turning));
        Colour::ALL.into_iter().map(of).collect()
    });
    let draw = move |(Trail { colour, holes }, turning): (Trail, u8)| {
        let stops = holes.iter().enumerate().map(|(index, &hole)| {
            let piece = match index {
                0 => "#origin",
                _ if index + 1 == holes.len() => "#arrival",
                _ => "#stop",
            };
            stamp(piece, Spot::of(hole, turning))
        });
        // It waits for the marble to land.
        let style = speed.get_untracked().landing_style(scene.read_untracked().hops());
        view! {
            <g class=format!("trail {}", colour.key()) style=style>
                <path d=arcs_through(&holes, turning) />
                {stops.collect_view()}
            </g>
        }
    };
    view! { <g>{by_colour.into_iter().map(|trail| move || trail.get().map(draw)).collect_view()}</g> }
}

#[component]
pub fn Landings(scene: Signal<Scene>) -> impl IntoView {
    let lamps = move || {
        let scene = scene.read();
        let lamp = format!("landing-{}", scene.mover?.key());
        (!scene.landings.is_empty()).then(|| scatter(&lamp, &scene.landings, scene.turning))
    };
    let ring = move || scene.with(|scene| Some(scatter("chosen", &[scene.picked?], scene.turning)));
    view! { <g class="landings">{lamps}</g><g>{ring}</g> }
}

/// The route to the landing that is pointed at, or else that of the move to be confirmed.
#[component]
pub fn Preview(scene: Signal<Scene>, pointed_at: Signal<Option<Hole>>) -> impl IntoView {
    move || {
        let (scene, pointed_at) = (scene.read(), pointed_at.get());
        let pointed = pointed_at.and_then(|hole| scene.route_to(hole));
        let route = pointed.as_ref().unwrap_or(&scene.staged);
        let &landing = route.last()?;
        let (class, arcs) = (format!("preview {}", scene.mover?.key()), arcs_through(route, scene.turning));
        Some(view! {
            <g class=class>
                <path class="casing" d=arcs.clone() />
                <path d=arcs />
                {stamp("#arrival", Spot::of(landing, scene.turning))}
            </g>
        })
    }
}

/// A suggested route, and rings round the holes to look at.
#[component]
pub fn Hint(scene: Signal<Scene>) -> impl IntoView {
    move || {
        let scene = scene.read();
        (!scene.rings.is_empty()).then(|| {
            let arcs = arcs_through(&scene.hint, scene.turning);
            view! { <g class="preview hint"><path class="casing" d=arcs.clone() /><path d=arcs />{scatter("ring", &scene.rings, scene.turning)}</g> }
        })
    }
}

#[component]
pub fn Refused(scene: Signal<Scene>) -> impl IntoView {
    move || {
        let spot = scene.with(|scene| Some(Spot::of(scene.refused?, scene.turning)))?;
        Some(view! { <g class="refused">{stamp("#refused", spot)}</g> })
    }
}

#[component]
pub fn Locks(scene: Signal<Scene>) -> impl IntoView {
    let sealed = gated(move || scene.with(|scene| (scene.sealed, scene.turning)));
    move || {
        let (holes, turning) = sealed.get();
        holes.iter().map(|hole| stamp("#lock", Spot::of(hole, turning))).collect_view()
    }
}

/// Each hole's name, on top of whatever is there.
#[component]
pub fn Names(scene: Signal<Scene>) -> impl IntoView {
    let turning = gated(move || scene.read().turning);
    let name = move |hole: Hole| {
        let place = format!("translate({})", Spot::of(hole, turning.get()));
        view! { <text transform=place y="5">{hole.to_string()}</text> }
    };
    view! { <g class="names">{move || Hole::all().map(name).collect_view()}</g> }
}
