use leptos::prelude::*;
use sternhalma_client::{
    room::Intent,
    view::{Message, room::Lobby},
};

use crate::{browser::Store, words::say};

/// The host's switch. The others see how it stands.
#[component]
pub fn HintSwitch(store: Store, lobby: Memo<Lobby>) -> impl IntoView {
    view! {
        <label class="switch" hidden=move || lobby.with(|lobby| !lobby.may_switch_hints && !lobby.allows_hints)>
            <b>{say(Message::AllowHints)}</b>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || lobby.read().allows_hints
                disabled=move || lobby.with(|lobby| !lobby.may_switch_hints || !lobby.is_connected)
                on:change=move |event| store.ask_room(Intent::AllowHints(event_target_checked(&event)))
            />
        </label>
    }
}
