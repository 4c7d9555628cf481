use std::time::Duration;

use leptos::prelude::*;
use sternhalma_client::view::{
    Message,
    room::{self, Bubble},
};

use crate::{
    board::MarbleIcon,
    browser::{Store, speech},
    screens::{icon::Icon, sheets::Sheet},
    words::say,
};

const SHOWN_FOR: Duration = Duration::from_secs(6);

/// The button that offers the reactions, and the last one that was made.
#[component]
pub fn Reactions(store: Store, sheet: RwSignal<Option<Sheet>>) -> impl IntoView {
    let is_seated = store.select(|app| app.session().room().and_then(room::may_react).is_some());
    let (latest, shown) = (store.select(|app| Bubble::of(app.session())), RwSignal::new(None::<Bubble>));
    Effect::new(move || {
        shown.set(latest.get());
        if let Some(bubble) = latest.get()
            && let Ok(timer) = set_timeout_with_handle(move || shown.set(None), SHOWN_FOR)
        {
            speech::announce(&bubble.words);
            on_cleanup(move || timer.clear());
        }
    });
    let bubble = |Bubble { colour, words, .. }: Bubble| view! { <p class="reaction"><MarbleIcon colour /><span>{say(words)}</span></p> };
    view! {
        <button class="icon-button react" aria-label=say(Message::React) hidden=move || !is_seated.get() on:click=move |_| sheet.set(Some(Sheet::Reactions))>
            <Icon name="react" />
        </button>
        {move || shown.get().map(bubble)}
    }
}
