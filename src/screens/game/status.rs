use leptos::prelude::*;

use crate::{
    board::MarbleIcon,
    browser::App,
    session::{Input, Status, Tone},
};

#[component]
pub fn StatusPanel(app: App, status: Memo<Status>) -> impl IntoView {
    let tone = Memo::new(move |_| status.read().tone);
    let class = move || {
        let tone = match tone.get() {
            Tone::Quiet => "quiet",
            Tone::Notice => "notice",
            Tone::Failure => "failure",
        };
        format!("status {} {tone}", status.read().colour.key())
    };
    let aside = move || {
        match tone.get() {
        Tone::Failure => {
            view! { <button class="button primary" on:click=move |_| app.send(Input::Resume)>"Try again"</button> }.into_any()
        }
        Tone::Quiet | Tone::Notice => {
            view! { <span class="turn" class:near-limit=move || status.read().near_limit>{move || status.read().turn.clone()}</span> }
                .into_any()
        }
    }
    };
    view! {
        <section class=class>
            <MarbleIcon colour=Signal::derive(move || status.read().colour) />
            <div class="words" role="status">
                <strong>{move || status.read().headline.clone()}</strong>
                <p>{move || status.read().detail.clone()}</p>
            </div>
            {aside}
        </section>
    }
}
