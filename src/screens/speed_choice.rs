use leptos::prelude::*;

use super::choice::Choice;
use crate::{browser::App, session::Speed};

#[component]
pub fn SpeedChoice(app: App) -> impl IntoView {
    view! {
        <Choice<Speed>
            label="Speed"
            options=Speed::ALL.map(|speed| (speed, speed.label().to_owned())).to_vec()
            value=Signal::derive(move || app.settings().read().speed)
            on_change=move |speed| app.change_settings(|settings| settings.speed = speed)
        />
    }
}
