use std::time::Duration;

use leptos::prelude::*;
use sternhalma_client::{
    room::{Input, Intent, Room},
    view::{Message, room::Prompt},
};
use sternhalma_rules::WrittenMove;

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
                <p class="scrolls">{with_moves_whole(&text)}</p>
                <div class="actions">
                    <button class="button" hidden=!can_wait on:click=move |_| store.tell_room(Input::Wait)>{say(Message::Wait)}</button>
                    {answers.into_iter().map(button).collect_view()}
                </div>
            </div>
        }
    };
    view! {
        <div class="prompts">
            // Two cards would cover a phone's board, so one that only waits gives way.
            // Each question gets a card of its own, whose buttons are not ready for a tap that was meant for the last.
            <For
                each=move || offer.get().filter(|_| is_asked.get() || !is_overdue.get())
                key=|offer| (say(&offer.text), offer.answers.len())
                children=move |offer| card(offer, false)
            />
            {move || absence.get().filter(|_| is_overdue.get()).map(|absence| card(absence, true))}
        </div>
    }
}

/// Keeps each move in `text` from wrapping at its hyphen.
fn with_moves_whole(text: &str) -> impl IntoView + use<> {
    let may_be_in_move = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
    let runs = text.as_bytes().chunk_by(|one, next| may_be_in_move(one) == may_be_in_move(next));
    let draw = |run: String| {
        if run.contains('-') && run.parse::<WrittenMove>().is_ok() {
            view! { <span>{run}</span> }.into_any()
        } else {
            run.into_any()
        }
    };
    runs.map(|run| String::from_utf8_lossy(run).into_owned()).map(draw).collect_view()
}
