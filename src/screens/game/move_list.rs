use leptos::{html, prelude::*};

use crate::{
    board::MarbleIcon,
    session::{ListedMove, Round, Table},
};

#[component]
pub fn MoveList(table: Memo<Table>) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    Effect::new(move || {
        table.track();
        // Wait for the new move to be laid out. The list runs down beside the board, and across beneath it.
        if let Some(list) = list.get() {
            request_animation_frame(move || {
                list.scroll_to_with_x_and_y(list.scroll_width().into(), list.scroll_height().into());
            });
        }
    });
    view! {
        <ol node_ref=list class="moves" aria-label="Moves" tabindex="0" data-count=move || table.read().seated().count()>
            <For each=move || table.read().rounds() key=Clone::clone children=round />
        </ol>
    }
}

fn round(Round { number, moves }: Round) -> impl IntoView {
    let entry = |ListedMove { colour, play }: ListedMove| view! { <span class="move"><MarbleIcon colour />{play.to_string()}</span> };
    view! {
        <li>
            <span class="number">{number}</span>
            {moves.into_iter().map(entry).collect_view()}
        </li>
    }
}
