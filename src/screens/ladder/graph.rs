use leptos::prelude::*;
use sternhalma_ai::Rung;
use sternhalma_client::view::ladder::RatingGraph;

use crate::{screens::emblem::Emblem, words::say};

/// The rating from game to game, against the ratings of the rungs.
pub fn rating_graph(RatingGraph { heights, rungs, summary }: RatingGraph) -> impl IntoView {
    let last = heights.len() - 1;
    let points: Vec<String> = heights.iter().enumerate().map(|(game, height)| format!("{game} {height}")).collect();
    let curve = format!("M{}", points.join("L"));
    let levels: String = rungs.iter().map(|(_, height)| format!("M0 {height}H{last}")).collect();
    let marker = |(rung, height): (Rung, usize)| view! { <span style=format!("top:{height}%")><Emblem rung /></span> };
    view! {
        <div class="plot" aria-hidden="true">
            <svg viewBox=format!("0 0 {last} 100") preserveAspectRatio="none">
                <path class="area" d=format!("{curve}V100H0Z") />
                <path class="level" d=levels />
                <path class="curve" d=curve />
            </svg>
            {rungs.into_iter().map(marker).collect_view()}
        </div>
        <p class="muted">{say(summary)}</p>
    }
}
