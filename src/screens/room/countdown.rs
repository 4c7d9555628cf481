use leptos::prelude::*;
use sternhalma_client::{room::Intent, view::room};

use crate::{board::MarbleIcon, browser::Store, screens::icon::Icon, words::say};

/// The mover's time, in a corner of the board. The status speaks its warning.
#[component]
pub fn Countdown(store: Store) -> impl IntoView {
    let is_shown = store.select(|app| app.session().room().and_then(room::Countdown::of).is_some());
    move || {
        let clock =
            is_shown.get().then(|| store.select_on_screen(|app| room::Countdown::of(app.session().room()?)))??;
        let switch = Memo::new(move |_| clock.get().switch);
        let button = move || {
            let (words, intent) = switch.get()?;
            let icon = if intent == Intent::Pause { "pause" } else { "play" };
            Some(view! {
                <button class="icon-button" title=say(&words) aria-label=say(&words) on:click=move |_| store.ask_room(intent.clone())>
                    <Icon name=icon />
                </button>
            })
        };
        Some(view! {
            <div class="countdown" class:low=move || clock.read().is_low class:stopped=move || !clock.read().is_running>
                <MarbleIcon colour=Signal::derive(move || clock.read().colour) />
                <b role="timer" aria-label=move || say(&clock.read().name) prop:textContent=move || say(&clock.read().time) />
                {button}
            </div>
        })
    }
}
