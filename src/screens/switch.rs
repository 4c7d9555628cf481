use leptos::prelude::*;

use crate::{browser::App, session::Preferences};

/// One preference, with what it is called and what it does.
#[derive(Clone, Copy)]
pub struct Setting {
    pub name: &'static str,
    pub effect: &'static str,
    pub field: fn(&mut Preferences) -> &mut bool,
}

pub const TABLE_MODE: Setting = Setting {
    name: "Table mode",
    effect: "For people round a flat tablet",
    field: |preferences| &mut preferences.table_mode,
};

#[component]
pub fn Switch(app: App, setting: Setting) -> impl IntoView {
    let Setting { name, effect, field } = setting;
    let is_on = move || *field(&mut app.settings().get().preferences);
    let change = move |event| {
        app.change_settings(|settings| *field(&mut settings.preferences) = event_target_checked(&event));
    };
    view! {
        <label class="switch">
            <span class="who"><b>{name}</b><small>{effect}</small></span>
            <input type="checkbox" role="switch" prop:checked=is_on on:change=change />
        </label>
    }
}
