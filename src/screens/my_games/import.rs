use leptos::{ev, html, prelude::*, task::spawn_local};
use sternhalma_rules::MAX_RECORD_BYTES;
use web_sys::HtmlInputElement;

use crate::{
    browser::{App, files},
    session::{Table, sentence},
};

/// A text that cannot be read stays in its field, to be put right.
#[component]
pub fn Import(app: App) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    let complaint = RwSignal::new(None::<String>);
    let open = move |bytes: &[u8]| match Table::import(bytes) {
        Ok(table) => app.open_imported(table),
        Err(cause) => complaint.set(Some(sentence(&cause.to_string()))),
    };
    let paste = move |event: ev::SubmitEvent| {
        event.prevent_default();
        open(field.get_untracked().map(|field| field.value()).unwrap_or_default().as_bytes());
    };
    let choose = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Lets the same file be chosen again, once it has been put right.
        input.set_value("");
        spawn_local(async move {
            match files::read_start(&file, MAX_RECORD_BYTES + 1).await {
                Some(bytes) => open(&bytes),
                None => complaint.set(Some("The browser could not read that file.".to_owned())),
            }
        });
    };
    view! {
        <form class="card import" aria-label="Import a game" on:submit=paste>
            <h2>"Import a game"</h2>
            <textarea
                node_ref=field
                rows="4"
                aria-label="Record or link"
                placeholder="Paste a record or a link"
                spellcheck="false"
                autocapitalize="off"
                on:input=move |_| complaint.set(None)
            ></textarea>
            {move || complaint.get().map(|words| view! { <p class="warning" role="alert">{words}</p> })}
            <div class="actions">
                <label class="button">"Choose a file"<input type="file" class="unseen" on:change=choose /></label>
                <button class="button primary">"Import"</button>
            </div>
        </form>
    }
}
