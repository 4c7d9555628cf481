use leptos::prelude::*;
use sternhalma_client::{
    app::Input,
    learn::ReviewInput,
    view::{self, Message},
};

use crate::{
    browser::{Store, shell, speech},
    words::say,
};

/// Shows how far the analysis is, and stops or resumes it.
#[component]
pub fn Progress(store: Store, progress: Memo<(usize, usize)>) -> impl IntoView {
    let halt = store.select(|app| view::review::halt(app.review()?));
    let is_done = move || progress.with(|(done, total)| done == total);
    Effect::new(move |was_done: Option<bool>| {
        if is_done() && was_done == Some(false) {
            speech::announce(&Message::AnalysisDone);
            if document().active_element().is_some_and(|focused| focused.matches(".analysis *") == Ok(true)) {
                shell::focus(".helm .button");
            }
        }
        is_done()
    });
    let is_halted = move || halt.read().is_some();
    let toggle =
        move |_| store.send(Input::Review(if untrack(is_halted) { ReviewInput::Resume } else { ReviewInput::Cancel }));
    let words =
        move || say(halt.get().unwrap_or_else(|| progress.with(|&(done, total)| Message::Analysing { done, total })));
    view! {
        <div class="analysis" hidden=move || is_done() && !is_halted()>
            <label>
                <small>{words}</small>
                <progress value=move || progress.get().0 max=progress.get_untracked().1></progress>
            </label>
            <button class="button" on:click=toggle>{move || say(if is_halted() { Message::Resume } else { Message::Cancel })}</button>
        </div>
    }
}
