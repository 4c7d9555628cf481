//! The moves so far, and looking back at them.

use leptos::prelude::*;
use sternhalma_client::{
    play::Input,
    view::{self, Message},
};

use crate::{
    browser::Store,
    screens::{icon::Icon, move_list::MoveList},
    words::say,
};

#[component]
pub fn History(store: Store) -> impl IntoView {
    let rounds = store.select(|app| view::rounds_in_play(app.session()));
    let players = store.select(|app| app.session().game().lineup().seat_count());
    let cursor = store.select(|app| app.session().cursor());
    // Not `disabled`, which would drop the focus at either end of the game.
    let arrow = move |words: Message, icon: &'static str, by: isize| {
        let is_at_end = store
            .select(move |app| if by < 0 { app.session().cursor() == 0 } else { !app.session().is_looking_back() });
        view! {
            <button class="icon-button" aria-label=say(words) aria-disabled=move || is_at_end.get().to_string() on:click=move |_| step(store, by)>
                <Icon name=icon />
            </button>
        }
    };
    view! {
        <div class="history" data-count=players>
            {arrow(Message::PreviousMove, "previous", -1)}
            <MoveList class="moves" rounds cursor on_pick=move |count| store.play(Input::LookAt(count)) />
            {arrow(Message::NextMove, "next", 1)}
        </div>
    }
}

pub fn step(store: Store, by: isize) {
    store.play(Input::LookAt(store.peek(|app| app.session().cursor()).saturating_add_signed(by)));
}

pub fn return_to_game(store: Store) {
    store.play(Input::LookAt(usize::MAX));
}
