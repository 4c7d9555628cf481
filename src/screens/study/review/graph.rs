use leptos::{ev::PointerEvent, html, prelude::*};

use crate::{
    board::MarbleIcon,
    session::{Line, Review, ReviewInput},
};

/// Pointing at it goes to that move.
#[component]
pub fn RaceGraph(review: RwSignal<Review>) -> impl IntoView {
    let graph = Memo::new(move |_| review.read().graph());
    let (plot, moves) = (NodeRef::<html::Div>::new(), review.read_untracked().progress().1);
    let point = move |event: PointerEvent| {
        let area = plot.get_untracked().filter(|_| event.buttons() == 1)?.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        let cursor = (share * moves as f64 + 0.5) as usize;
        let is_elsewhere = cursor.min(moves) != review.read_untracked().cursor();
        is_elsewhere.then(|| review.write().update(ReviewInput::Go(cursor)))
    };
    let each = move |draw: fn(Line) -> AnyView| move || graph.get().lines.into_iter().map(draw).collect_view();
    view! {
        <section class="card race" aria-label="The race" hidden=moves == 0>
            <h2>"The race"<small>{move || format!(" {}", graph.read().summary)}</small></h2>
            <div node_ref=plot class="plot" aria-hidden="true" on:pointerdown=move |event| _ = point(event) on:pointermove=move |event| _ = point(event)>
                <svg viewBox=format!("0 -100 {moves} 200") preserveAspectRatio="none">
                    <path class="level" d=format!("M0 0H{moves}") />
                    <path class="cursor" d=move || format!("M{} -100V100", review.read().cursor()) />
                    <g>{each(|line| view! { <path class=line.colour.key() d=line.path /> }.into_any())}</g>
                </svg>
                <small>{move || graph.read().scale.clone()}</small>
                <div>{each(|line| view! { <span style=format!("top:{}%", 50 + line.end / 2)><MarbleIcon colour=line.colour /></span> }.into_any())}</div>
            </div>
        </section>
    }
}
