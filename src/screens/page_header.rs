use leptos::prelude::*;

use super::{heading::Heading, icon::Icon};
use crate::browser::App;

/// The top of a page that may have a game waiting behind it.
#[component]
pub fn PageHeader(
    app: App,
    title: &'static str,
    /// The page to go back to, if not the game or the first screen.
    #[prop(optional_no_strip)]
    parent: Option<&'static str>,
) -> impl IntoView {
    let back = move |_| match parent {
        Some(parent) => app.visit(parent),
        None if app.has_open_game() => app.return_to_game(),
        None => app.ask_for_home(),
    };
    let leads_to_game = move || {
        app.session().track();
        parent.is_none() && app.has_open_game()
    };
    view! {
        <header>
            <Heading words=title />
            <button class="button" aria-label=move || leads_to_game().then_some("Back to the game") on:click=back>
                <Icon name="back" />
                <span>"Back"<span class="if-roomy" hidden=move || !leads_to_game()>" to the game"</span></span>
            </button>
        </header>
    }
}
