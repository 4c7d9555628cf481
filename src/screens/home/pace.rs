//! The fields that say how fast a new room is played.

use leptos::prelude::*;
use sternhalma_client::{
    formats::Pace,
    view::{Message, room},
};

use crate::{
    browser::Store,
    screens::choice::{Choice, Options, Segments},
    words::say,
};

const PACES: [Pace; 2] = [Pace::Live, Pace::Slow];

pub fn pace_fields(store: Store) -> AnyView {
    let paces = store.select(|app| Options::of(&PACES, PACES[usize::from(app.settings().pace.is_slow())], room::pace));
    let clocks = store.select(|app| Options::of(&app.settings().pace.clocks(), app.settings().pace, room::clock));
    let set_pace = move |option: usize| store.change_settings(|settings| settings.pace = PACES[option]);
    let set_clock =
        move |option: usize| store.change_settings(|settings| settings.pace = settings.pace.clocks()[option]);
    view! {
        <Segments label=Message::Pace options=paces on_change=set_pace />
        <label class="field">
            <span>{say(Message::Clock)}</span>
            <Choice label=Message::Clock options=clocks on_change=set_clock />
        </label>
    }
    .into_any()
}
