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
        view! { <div class="banner request" role="alert"><p>{say(text)}</p>{answers.into_iter().map(button).collect_view()}</div> }
    };
    // Each question gets buttons of its own, which are not ready for a tap that was meant for the last.
    view! { <For each=move || request.get() key=|request| say(&request.text) children=banner /> }
}
