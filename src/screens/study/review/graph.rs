use leptos::{ev::PointerEvent, html, prelude::*};
use sternhalma_client::{
    app::Input,
    learn::ReviewInput,
    view::{
        Message,
        review::{Graph, Line},
    },
};

use crate::{
    board::MarbleIcon,
    browser::Store,
    words::{say, say_any},
};

/// Pointing at it goes to that move.
#[component]
pub fn RaceGraph(store: Store, cursor: Memo<usize>, progress: Memo<(usize, usize)>) -> impl IntoView {
    let (_, moves) = progress.get_untracked();
    // A long game's answers come a hundred a second, and drawing each would slow the analysis.
    let percent = Memo::new(move |_| (100 * progress.get().0).checked_div(moves));
    let graph = Memo::new(move |_| percent.get().and_then(|_| store.peek(|app| Graph::of(app.review()?))));
    let plot = NodeRef::<html::Div>::new();
    let point = move |event: PointerEvent| {
        let Some(plot) = plot.get_untracked().filter(|_| event.buttons() == 1) else { return };
        let area = plot.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        let pointed = ((share * moves as f64).round() as usize).min(moves);
        if pointed != cursor.get_untracked() {
            store.send(Input::Review(ReviewInput::Go(pointed)));
        }
    };
    let lines = move || graph.get().into_iter().flat_map(|graph| graph.lines);
    view! {
        <section class="card race" aria-label=say(Message::TheRace) hidden=moves == 0>
            <h2>{say(Message::TheRace)}<small>" "{move || say_any(graph.get().map(|graph| graph.summary))}</small></h2>
            <div node_ref=plot class="plot" aria-hidden="true" on:pointerdown=point on:pointermove=point>
                <svg viewBox=format!("0 -100 {moves} 200") preserveAspectRatio="none">
                    <path class="level" d=format!("M0 0H{moves}") />
                    <path class="cursor" d=move || format!("M{} -100V100", cursor.get()) />
                    <g>{move || lines().map(|line| path(&line)).collect_view()}</g>
                </svg>
                <small>{move || say_any(graph.get().map(|graph| graph.scale))}</small>
                <div>{move || lines().map(|line| marker(&line)).collect_view()}</div>
            </div>
        </section>
    }
}

fn path(line: &Line) -> impl IntoView + use<> {
    let points: Vec<String> = line.points.iter().map(|(moves, lead)| format!("{moves} {}", -lead)).collect();
    view! { <path class=line.colour.key() d=format!("M{}", points.join("L")) /> }
}

/// The seat's marble, level with the end of its line.
fn marker(line: &Line) -> impl IntoView + use<> {
    let (colour, lead) = (line.colour, line.points.last().map_or(0, |&(_, lead)| lead));
    view! { <span style=format!("top:{}%", 50 - lead / 2)><MarbleIcon colour /></span> }
}
