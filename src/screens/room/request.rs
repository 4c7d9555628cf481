use leptos::prelude::*;
use sternhalma_client::{
    app::{Destination, Screen},
    room::Intent,
    view::{Message, room::Prompt},
};

use crate::{browser::Store, words::say};

/// A room's question, for a player who is on another page with the room behind it.
#[component]
pub fn Request(store: Store) -> impl IntoView {
    let request = store.select(|app| {
        app.session()
            .room()
            .filter(|room| !matches!(app.screen(), Screen::Game) && room.is_asked())
            .and_then(Prompt::offer)
    });
    let button = move |(words, intent): (Message, Intent)| {
        let answer = move |_| {
            store.ask_room(intent.clone());
            if intent == Intent::Agree {
                store.go(Destination::OpenGame);
            }
        };
        view! { <button class="button" on:click=answer>{say(words)}</button> }
    };
    let banner = move |Prompt { text, answers }: Prompt| {
        view! { <div class="banner" role="alert"><p>{say(text)}</p>{answers.into_iter().map(button).collect_view()}</div> }
    };
    move || request.get().map(banner)
}
