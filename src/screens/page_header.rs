use leptos::prelude::*;

use super::{heading::Heading, icon::Icon};
use crate::browser::App;

/// The top of a page that may have a game waiting behind it.
#[component]
pub fn PageHeader(app: App, title: &'static str) -> impl IntoView {
    let has_game = app.has_open_game();
    let back = move |_| if has_game { app.return_to_game() } else { app.ask_for_home() };
    view! {
        <header>
            <Heading words=title />
            <button class="button" on:click=back>
                <Icon name="back" />
                {if has_game { "Back to the game" } else { "Back" }}
            </button>
        </header>
    }
}
