use leptos::{ev::PointerEvent, html, prelude::*};
use sternhalma_client::{
    app::Input,
    learn::{Review, ReviewInput},
    view::{
        Message,
        race_graph::{Graph, Line, Spot},
    },
};

use crate::{
    board::MarbleIcon,
    browser::Store,
    screens::{move_list::Mark, study::layout::reveal_remark},
    words::{say, say_any},
};

/// Pointing at it goes to that move. It is drawn afresh with each `percent` of the analysis.
#[component]
pub fn RaceGraph(store: Store, cursor: Memo<usize>, percent: Memo<Option<usize>>) -> impl IntoView {
    let (_, moves) = store.peek(|app| app.review().map(Review::progress))?;
    let viewer = store.select(|app| app.review().map(Review::viewer));
    let graph =
        Memo::new(move |_| viewer.get().and(percent.get()).and_then(|_| store.peek(|app| Graph::of(app.review()?))));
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
    let lines = Memo::new(move |_| graph.get().map(|graph| graph.lines).unwrap_or_default());
    let spot = move |Spot { index, lead, severity, name }: Spot| {
        let compare = move |_| {
            store.send(Input::Review(ReviewInput::Compare(index)));
            reveal_remark();
        };
        let place = format!("left:{}%;top:{}%", 100 * (index + 1) / moves, 50 - lead / 2);
        view! { <button class="spot" style=place aria-label=say(name) on:click=compare><Mark severity /></button> }
    };
    Some(view! {
        <h2>{say(Message::TheRace)}<small>" "{move || say_any(graph.get().map(|graph| graph.summary))}</small></h2>
        <small class="scale" aria-hidden="true">{move || say_any(graph.get().map(|graph| graph.scale))}</small>
        <div node_ref=plot class="plot">
            <svg viewBox=format!("0 -100 {moves} 200") preserveAspectRatio="none" aria-hidden="true" on:pointerdown=point on:pointermove=point>
                <g>{move || curves(&lines.read())}</g>
                <path class="level" d=format!("M0 0H{moves}") />
                <path class="cursor" d=move || format!("M{} -100V100", cursor.get()) />
            </svg>
            <div aria-hidden="true">{move || markers(&lines.read())}</div>
            <div>{move || graph.get().into_iter().flat_map(|graph| graph.mistakes).map(spot).collect_view()}</div>
        </div>
    })
}

/// Two sides share one curve, which is filled with the colour of whoever leads.
fn curves(lines: &[Line]) -> impl IntoView + use<> {
    let path = |line: &Line, clamp: fn(i32) -> i32| -> String {
        line.points.iter().map(|&(moves, lead)| format!("L{moves} {}", -clamp(lead))).collect()
    };
    let paths: Vec<(String, String)> = match lines {
        [own, other] => vec![
            (format!("area {}", own.colour.key()), format!("M0 0{}V0", path(own, |lead| lead.max(0)))),
            (format!("area {}", other.colour.key()), format!("M0 0{}V0", path(own, |lead| lead.min(0)))),
            ("curve".to_owned(), path(own, |lead| lead).replacen('L', "M", 1)),
        ],
        _ => lines
            .iter()
            .map(|line| (line.colour.key().to_owned(), path(line, |lead| lead).replacen('L', "M", 1)))
            .collect(),
    };
    paths.into_iter().map(|(class, path)| view! { <path class=class d=path /> }).collect_view()
}

/// Each side's marble: in its own half if there are two, or else level with the end of its line.
fn markers(lines: &[Line]) -> impl IntoView + use<> {
    let marker = |(index, line): (usize, &Line)| {
        let lead = if lines.len() == 2 { [70, -70][index] } else { line.points.last().map_or(0, |&(_, lead)| lead) };
        view! { <span style=format!("top:{}%", 50 - lead / 2)><MarbleIcon colour=line.colour /></span> }
    };
    lines.iter().enumerate().map(marker).collect_view()
}
