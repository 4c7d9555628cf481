use leptos::prelude::*;

use super::heading::Heading;
use crate::browser::App;

/// Its `children` are other ways on.
#[component]
pub fn BrokenLink(app: App, cause: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <main class="message">
            <div class="card">
                <Heading words="This link does not work" />
                <p role="alert">{cause}</p>
                <p class="muted">"Your other games are untouched."</p>
                {children.map(|children| children())}
                <button class="button primary" on:click=move |_| app.ask_for_home()>
                    "New game"
                </button>
            </div>
        </main>
    }
}
