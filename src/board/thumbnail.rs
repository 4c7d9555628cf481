use leptos::prelude::*;
use sternhalma_client::view::Scene;
use sternhalma_rules::Hole;

use super::geometry::{Frame, dots};

/// A small board to know a game by. It has no grain and no glass, so that a list of them is quick to paint.
#[component]
pub fn Thumbnail(scene: Scene) -> impl IntoView {
    let Scene { targets, marbles, turning, .. } = scene;
    let sides = targets.into_iter().map(|(_, colour)| {
        let own = marbles.iter().filter(|marble| marble.colour == colour);
        let path = dots(&own.map(|marble| marble.hole).collect::<Vec<_>>(), turning);
        view! { <g class=colour.key()><path class="rims" d=path.clone() /><path class="beads" d=path /></g> }
    });
    view! {
        <svg class="thumbnail" viewBox=Frame::WHOLE_BOARD.view_box() aria-hidden="true">
            <use class="walnut" href="#edge" />
            <use class="maple" href="#star" />
            <path class="pits" d=dots(&Hole::all().collect::<Vec<_>>(), 0) />
            {sides.collect_view()}
        </svg>
    }
}
