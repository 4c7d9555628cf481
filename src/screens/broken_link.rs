use leptos::prelude::*;

use crate::browser::App;

#[component]
pub fn BrokenLink(app: App, cause: String) -> impl IntoView {
    view! {
        <main class="message">
            <div class="card">
                <h1>"This link does not work"</h1>
                <p role="alert">{cause}</p>
                <p class="muted">"Your other games are untouched."</p>
                <button class="button primary" on:click=move |_| app.ask_for_home()>
                    "New game"
                </button>
            </div>
        </main>
    }
}
