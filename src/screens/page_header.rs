use leptos::prelude::*;

use super::{heading::Heading, icon::Icon};
use crate::browser::App;

/// The top of a page that may have a game waiting behind it.
#[component]
pub fn PageHeader(app: App, title: &'static str) -> impl IntoView {
    let back = move |_| if app.has_open_game() { app.return_to_game() } else { app.ask_for_home() };
    let words = move || {
        app.session().track();
        if app.has_open_game() { "Back to the game" } else { "Back" }
    };
    view! {
        <header>
            <Heading words=title />
            <button class="button" on:click=back>
                <Icon name="back" />
                {words}
            </button>
        </header>
    }
}
