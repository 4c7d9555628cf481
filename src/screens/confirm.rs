use leptos::{html, prelude::*};

/// A question that must be answered before anything else. Escape means no.
#[component]
pub fn Confirm(
    #[prop(into)] open: Signal<bool>,
    question: &'static str,
    #[prop(into)] detail: Signal<String>,
    no: &'static str,
    yes: &'static str,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let on_close = move |_| {
        if open.get_untracked() && dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            on_answer.run(false);
        }
    };
    view! {
        <dialog node_ref=dialog class="card" aria-label=question aria-description=detail on:close=on_close>
            <h2>{question}</h2>
            <p class="muted">{detail}</p>
            <div class="actions">
                <button class="button" on:click=move |_| on_answer.run(false)>{no}</button>
                <button class="button primary" on:click=move |_| on_answer.run(true)>{yes}</button>
            </div>
        </dialog>
    }
}
