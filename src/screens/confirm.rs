use leptos::{html, prelude::*};
use sternhalma_client::view::Message;

use crate::words::{say, say_any};

/// A question that must be answered before anything else. Escape means no.
#[component]
pub fn Confirm(
    question: Message,
    /// What saying yes would mean. The dialog is open while there is something.
    #[prop(into)]
    detail: Signal<Option<Message>>,
    no: Message,
    yes: Message,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if detail.read().is_some() => {
            let _ = dialog.show_modal();
        }
        Some(dialog) => dialog.close(),
        None => {}
    });
    let on_close = move |_| {
        let is_unanswered = detail.try_get_untracked().flatten().is_some();
        if is_unanswered && dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            on_answer.run(false);
        }
    };
    // Escape is heard at once this way. The dialog tells of its closing only a frame later.
    let on_cancel = move |_: web_sys::Event| on_answer.run(false);
    let question = say(question);
    let words = move || say_any(detail.get());
    view! {
        <dialog node_ref=dialog class="card" aria-label=question.clone() aria-description=words on:cancel=on_cancel on:close=on_close>
            <h2>{question.clone()}</h2>
            <p class="muted">{words}</p>
            <div class="actions">
                <button class="button" on:click=move |_| on_answer.run(false)>{say(no)}</button>
                <button class="button primary" on:click=move |_| on_answer.run(true)>{say(yes)}</button>
            </div>
        </dialog>
    }
}
