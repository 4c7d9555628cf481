use std::time::Duration;

use leptos::prelude::*;
use sternhalma_client::{
    room::{Intent, Room},
    view::{Message, room::Prompt},
};

use crate::{browser::Store, words::say};

/// Longer than a reload or a change of network takes.
const GRACE: Duration = Duration::from_secs(8);

/// The offer that stands, and the person whom the room has been waiting for.
#[component]
pub fn Prompts(store: Store) -> impl IntoView {
    let offer = store.select(|app| app.session().room().and_then(Prompt::offer));
    let is_asked = store.select(|app| app.session().room().is_some_and(Room::is_asked));
    let absence = store.select(|app| app.session().room().and_then(Prompt::absence));

    let is_overdue = RwSignal::new(false);
    Effect::new(move || {
        is_overdue.set(false);
        if absence.read().is_some()
            && let Ok(timer) = set_timeout_with_handle(move || is_overdue.set(true), GRACE)
        {
            on_cleanup(move || timer.clear());
        }
    });

    let card = move |Prompt { text, answers }: Prompt, can_wait: bool| {
        let text = say(text);
        let button = |(words, intent): (Message, Intent)| {
            let class = if intent == Intent::Decline { "button" } else { "button primary" };
            let answer = move |_| store.ask_room(intent.clone());
            view! { <button class=class aria-description=text.clone() on:click=answer>{say(words)}</button> }
        };
        view! {
            <div class="card prompt" role="alert">
                <p class="scrolls">{text.split_inclusive(' ').map(unbroken).collect_view()}</p>
                <div class="actions">
                    <button class="button" hidden=!can_wait on:click=move |_| is_overdue.set(false)>{say(Message::Wait)}</button>
                    {answers.into_iter().map(button).collect_view()}
                </div>
            </div>
        }
    };
    view! {
        <div class="prompts">
            // Two cards would cover a phone's board, so one that only waits gives way.
            {move || offer.get().filter(|_| is_asked.get() || !is_overdue.get()).map(|offer| card(offer, false))}
            {move || absence.get().filter(|_| is_overdue.get()).map(|absence| card(absence, true))}
        </div>
    }
}

/// Keeps a move from wrapping at its hyphen.
fn unbroken(word: &str) -> impl IntoView + use<> {
    let (word, space) = word.split_at(word.trim_end().len());
    view! { <span>{word.to_owned()}</span>{(!space.is_empty()).then_some(" ")} }
}
