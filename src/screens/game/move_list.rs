use std::time::Duration;

use leptos::{html, prelude::*};

use crate::{
    board::MarbleIcon,
    frame::following,
    session::{ListedMove, Round, Session},
};

#[component]
pub fn MoveList(session: ReadSignal<Session>) -> impl IntoView {
    let behind = following(move || session.track());
    let rounds = Memo::new(move |_| {
        behind.track();
        session.read_untracked().table().rounds()
    });
    let list = NodeRef::<html::Ol>::new();
    // The list runs down, or across, as the screen is turned.
    let to_the_end = move || {
        let Some(list) = list.try_get_untracked().flatten() else { return };
        list.scroll_to_with_x_and_y(list.scroll_width().into(), list.scroll_height().into());
    };
    Effect::new(move || {
        rounds.track();
        list.track();
        // It waits for the new move to be added, in a task apart from the frame.
        set_timeout(to_the_end, Duration::ZERO);
    });
    let listener = window_event_listener_untyped("resize", move |_| to_the_end());
    on_cleanup(move || listener.remove());
    view! {
        <ol node_ref=list class="moves" aria-label="Moves" tabindex="0" data-count=move || session.read().table().seated().count()>
            <For each=move || rounds.get() key=Clone::clone children=round />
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
