use std::time::Duration;

use leptos::prelude::*;

use crate::{
    browser::App,
    session::{Prompt, Room, Wish},
};

/// Longer than a reload or a change of network takes.
const GRACE: Duration = Duration::from_secs(8);

/// The offer that stands, and the person whom the room has been waiting for.
#[component]
pub fn Prompts(app: App) -> impl IntoView {
    let session = app.session();
    let offer = Memo::new(move |_| session.read().room().and_then(Room::offer));
    let absence = Memo::new(move |_| session.read().room().and_then(Room::absence));

    let is_overdue = RwSignal::new(false);
    Effect::new(move || {
        is_overdue.set(false);
        let timer =
            absence.read().as_ref().and_then(|_| set_timeout_with_handle(move || is_overdue.set(true), GRACE).ok());
        on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
    });

    let card = move |prompt: Prompt, can_wait: bool| {
        let button = |(words, wish): (&'static str, Wish)| {
            let class = if wish == Wish::Decline { "button" } else { "button primary" };
            view! { <button class=class aria-description=prompt.text.clone() on:click=move |_| app.wish(wish.clone())>{words}</button> }
        };
        view! {
            <div class="card prompt" role="alert">
                <p>{prompt.text.split_inclusive(' ').map(unbroken).collect_view()}</p>
                <button class="button" hidden=!can_wait on:click=move |_| is_overdue.set(false)>"Wait"</button>
                {prompt.answers.iter().cloned().map(button).collect_view()}
            </div>
        }
    };
    view! {
        <div class="prompts">
            {move || offer.get().map(|offer| card(offer, false))}
            {move || absence.get().filter(|_| is_overdue.get()).map(|absence| card(absence, true))}
        </div>
    }
}

/// Keeps a move from wrapping at its hyphen.
fn unbroken(word: &str) -> impl IntoView + use<> {
    let (word, space) = word.split_at(word.trim_end().len());
    view! { <span>{word.to_owned()}</span>{(!space.is_empty()).then_some(" ")} }
}
