use leptos::prelude::*;

use crate::{
    browser::App,
    session::{Lobby, Room, Wish},
};

/// The host's switch. The others see how it stands.
#[component]
pub fn HintSwitch(app: App, lobby: Memo<Lobby>) -> impl IntoView {
    let is_on = move || app.session().read().room().is_some_and(Room::will_allow_hints);
    let may_switch = move || lobby.with(|lobby| lobby.is_host && lobby.is_seated && lobby.is_connected);
    view! {
        <label class="switch" hidden=move || !lobby.read().is_host && !is_on()>
            <b>"Allow hints for everyone"</b>
            <input
                type="checkbox"
                role="switch"
                prop:checked=is_on
                disabled=move || !may_switch()
                on:change=move |event| app.wish(Wish::AllowHints(event_target_checked(&event)))
            />
        </label>
    }
}
