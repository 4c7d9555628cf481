use leptos::{ev::MouseEvent, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::{
    board::MarbleIcon,
    session::{ListedMove, Review, ReviewInput, Round},
};

/// Every move, as a button. A game can have 1,800, so they share one listener and one effect, and are no stops for Tab.
#[component]
pub fn Moves(review: RwSignal<Review>) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    let go = move |event: MouseEvent| {
        let cursor = event_target::<Element>(&event).closest("button").ok()??.get_attribute("value")?.parse().ok()?;
        review.try_update(|review| review.update(ReviewInput::Go(cursor)))
    };
    Effect::new(move |earlier: Option<Option<(usize, bool)>>| {
        // The list gives way to what the analysis finds, so it is scrolled again at the end of that.
        let (list, cursor, (done, all)) = (list.get()?, review.read().cursor(), review.read().progress());
        let button =
            |cursor: usize| list.query_selector(&format!("[value='{cursor}']")).ok()??.dyn_into::<HtmlElement>().ok();
        if earlier.flatten() != Some((cursor, done == all)) {
            let _ = earlier
                .flatten()
                .and_then(|(cursor, _)| button(cursor))
                .map(|left| left.remove_attribute("aria-current"));
            let _ = button(cursor).map(|current| current.set_attribute("aria-current", "step"));
            let top = button(cursor).map_or(0, |current| current.offset_top());
            list.set_scroll_top(top - list.client_height() / 2);
        }
        Some((cursor, done == all))
    });

    let mut cursor = 0;
    let round = |Round { number, moves }: Round| {
        let entry = |ListedMove { colour, play }: ListedMove| {
            cursor += 1;
            view! { <button class="move" tabindex="-1" value=cursor><MarbleIcon colour />{play.to_string()}</button> }
        };
        view! { <li><span class="number">{number}</span>{moves.into_iter().map(entry).collect::<Vec<_>>()}</li> }
    };
    let rounds = review.read_untracked().table().rounds().into_iter().map(round).collect_view();
    view! { <ol node_ref=list class="card record-of-moves" aria-label="Moves" tabindex="0" on:click=move |event| _ = go(event)>{rounds}</ol> }
}
