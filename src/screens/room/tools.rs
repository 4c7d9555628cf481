use leptos::prelude::*;
use sternhalma_client::{
    room::{Intent, Room},
    view::{self, Message},
};

use crate::{
    browser::Store,
    screens::{confirm::Confirm, icon::Icon},
    words::say,
};

#[component]
pub fn RoomTools(store: Store, is_lobby_open: RwSignal<bool>) -> impl IntoView {
    let resignation = store.select(|app| app.session().room().and_then(view::room::resignation));
    let is_asking = RwSignal::new(false);
    let answer = move |is_resigning: bool| {
        is_asking.set(false);
        if is_resigning {
            store.ask_room(Intent::Resign);
        }
    };
    // A question about a game that has ended must not come back in the next.
    Effect::new(move || {
        if resignation.read().is_none() {
            is_asking.set(false);
        }
    });
    let is_connected = store.select(|app| app.session().room().is_some_and(Room::is_connected));
    view! {
        <button class="tool flow" disabled=move || resignation.read().is_none() on:click=move |_| is_asking.set(true)>
            <Icon name="resign" />
            {say(Message::Resign)}
        </button>
        <button
            class=move || if is_connected.get() { "tool light online" } else { "tool light away" }
            title=move || say(if is_connected.get() { Message::Connected } else { Message::NotConnected })
            aria-expanded=move || is_lobby_open.get().to_string()
            on:click=move |_| is_lobby_open.update(|is_open| *is_open = !*is_open)
        >
            <Icon name="room" />
            {say(Message::Room)}
        </button>
        <Confirm
            question=Message::ResignQuestion
            detail=Signal::derive(move || resignation.get().filter(|_| is_asking.get()))
            no=Message::KeepPlaying
            yes=Message::YesResign
            on_answer=answer
        />
    }
}
