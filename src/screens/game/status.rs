use leptos::prelude::*;

use crate::{
    board::MarbleIcon,
    browser::App,
    session::{Input, Status, Tone},
};

#[component]
pub fn StatusPanel(app: App, status: Memo<Status>) -> impl IntoView {
    let class = move || status.with(|status| format!("status {} {}", status.colour.key(), status.tone.key()));
    let has_failed = move || status.read().tone == Tone::Failure;
    // Leptos draws empty text as a space.
    let unless_empty = |words: &str| (!words.is_empty()).then(|| words.to_owned());
    view! {
        <section class=class>
            <MarbleIcon colour=Signal::derive(move || status.read().colour) />
            // The commentary says all this, after the moves that led to it.
            <div class="words" role="status" aria-live="off">
                <strong>
                    <bdi>{move || unless_empty(&status.read().name)}</bdi>
                    {move || status.read().headline}
                </strong>
                <p>{move || unless_empty(&status.read().detail)}</p>
            </div>
            <span class="turn" class:near-limit=move || status.read().near_limit hidden=has_failed>
                {move || status.read().turn.clone()}
            </span>
            <button class="button primary" hidden=move || !has_failed() on:click=move |_| app.send(Input::Resume)>
                "Try again"
            </button>
        </section>
    }
}
