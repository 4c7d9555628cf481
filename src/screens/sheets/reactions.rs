use leptos::prelude::*;
use sternhalma_client::{
    room::{Intent, Reaction, Room},
    view::{Message, room},
};

use crate::{
    browser::{Store, shell},
    screens::switch::{Setting, Switch},
    words::say,
};

const SHOW_REACTIONS: Setting = Setting {
    name: Message::ShowReactions,
    effect: Message::ShowReactionsEffect,
    field: |preferences| &mut preferences.reactions,
};

#[component]
pub fn ReactionChoice(store: Store) -> impl IntoView {
    let is_barred = store.select(|app| app.session().room().and_then(room::may_react) != Some(true));
    let is_connected = store.select(|app| app.session().room().is_some_and(Room::is_connected));
    let button = move |reaction: Reaction| {
        let send = move |_| {
            store.ask_room(Intent::React(reaction));
            shell::close_dialog();
        };
        view! { <button class="button" disabled=is_barred on:click=send>{say(room::reaction(reaction))}</button> }
    };
    let why_barred = move || say(if is_connected.get() { Message::ReactionsUsedUp } else { Message::NoConnection });
    view! {
        <div class="reactions">{Reaction::ALL.map(button)}</div>
        <small hidden=move || !is_barred.get()>{why_barred}</small>
        <Switch store setting=SHOW_REACTIONS />
    }
}
