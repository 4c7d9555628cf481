use leptos::prelude::*;

use crate::{
    browser::App,
    screens::{confirm::Confirm, icon::Icon},
    session::{Room, Wish},
};

#[component]
pub fn RoomTools(app: App, is_lobby_open: RwSignal<bool>) -> impl IntoView {
    let session = app.session();
    let resignation = Memo::new(move |_| session.read().room().and_then(Room::resignation));
    let is_asking = RwSignal::new(false);
    let answer = move |is_resigning: bool| {
        is_asking.set(false);
        if is_resigning {
            app.wish(Wish::Resign);
        }
    };
    // A question about a game that has ended must not come back in the next.
    Effect::new(move || {
        if resignation.read().is_none() {
            is_asking.set(false);
        }
    });
    let is_connected = move || session.read().room().is_some_and(Room::is_connected);
    view! {
        <button class="tool" disabled=move || resignation.read().is_none() on:click=move |_| is_asking.set(true)>
            <Icon name="resign" />
            "Resign"
        </button>
        <button
            class=move || if is_connected() { "tool light online" } else { "tool light away" }
            title=move || if is_connected() { "Connected" } else { "Not connected" }
            aria-expanded=move || if is_lobby_open.get() { "true" } else { "false" }
            on:click=move |_| is_lobby_open.update(|is_open| *is_open = !*is_open)
        >
            <Icon name="room" />
            "Room"
        </button>
        <Confirm
            open=is_asking
            question="Resign?"
            detail=Signal::derive(move || resignation.get().unwrap_or_default())
            no="Keep playing"
            yes="Yes, resign"
            on_answer=answer
        />
    }
}
