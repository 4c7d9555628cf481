use leptos::prelude::*;
use sternhalma_client::{formats::Preferences, view::Message};

use crate::{browser::Store, words::say};

/// One preference, with what it is called and what it does.
pub struct Setting {
    pub name: Message,
    pub effect: Message,
    pub field: fn(&mut Preferences) -> &mut bool,
}

pub const COORDINATES: Setting = Setting {
    name: Message::Coordinates,
    effect: Message::CoordinatesEffect,
    field: |preferences| &mut preferences.coordinates,
};

pub const TABLE_MODE: Setting = Setting {
    name: Message::TableMode,
    effect: Message::TableModeEffect,
    field: |preferences| &mut preferences.table_mode,
};

#[component]
pub fn Switch(store: Store, setting: Setting) -> impl IntoView {
    let Setting { name, effect, field } = setting;
    let is_on = store.select(move |app| *field(&mut app.settings().preferences.clone()));
    let change = move |event| {
        store.change_settings(|settings| *field(&mut settings.preferences) = event_target_checked(&event));
    };
    view! {
        <label class="switch">
            <span class="who"><b>{say(name)}</b><small>{say(effect)}</small></span>
            <input type="checkbox" role="switch" prop:checked=is_on on:change=change />
        </label>
    }
}
