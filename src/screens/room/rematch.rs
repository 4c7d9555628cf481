use leptos::prelude::*;
use sternhalma_client::{
    room::{Intent, Room},
    view::Message,
};

use crate::{browser::Store, words::say};

/// A button of the result card. A question brings the card back if it was put aside.
#[component]
pub fn Rematch(store: Store, is_aside: RwSignal<bool>) -> impl IntoView {
    let is_asked = store.select(|app| app.session().room().is_some_and(Room::is_asked));
    Effect::new(move || {
        if is_asked.get() {
            is_aside.set(false);
        }
    });
    let can_ask = store.select(|app| app.session().room().is_some_and(Room::can_make_offer));
    view! {
        <button class="button primary" hidden=move || !can_ask.get() on:click=move |_| store.ask_room(Intent::Rematch)>
            {say(Message::Rematch)}
        </button>
    }
}
