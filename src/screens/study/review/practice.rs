use leptos::prelude::*;
use sternhalma_client::{
    app::Input,
    learn::ReviewInput,
    view::{Message, review},
};

use crate::{
    browser::{Store, shell},
    screens::keyboard::{BOARD, rescue_focus},
    words::{say, say_any},
};

/// What there is to do about the mistake or the try on the board. The buttons are built once, to keep the focus.
#[component]
pub fn Practice(store: Store) -> impl IntoView {
    let steps = store.select(|app| app.review().map(review::practice_steps).unwrap_or_default());
    let button = move |place: usize| {
        let step = Memo::new(move |_| steps.read().get(place).cloned());
        let take = move |_| {
            let Some((_, input)): Option<(Message, ReviewInput)> = step.get_untracked() else { return };
            let is_to_move = matches!(input, ReviewInput::Retry(_));
            store.send(Input::Review(input));
            if is_to_move { shell::focus_soon(BOARD) } else { rescue_focus() }
        };
        view! {
            <button class="button" hidden=move || step.read().is_none() on:click=take prop:textContent=move || say_any(step.get().map(|(words, _)| words)) />
        }
    };
    view! { <div class="actions practice" role="group" aria-label=say(Message::Mistake) hidden=move || steps.read().is_empty()>{[0, 1, 2].map(button)}</div> }
}
