use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use sternhalma_client::view::Message;

use crate::{browser::sharing, words::say};

const CONFIRMATION_TIME: Duration = Duration::from_millis(2500);

/// The name of what was copied just now. Buttons share one, so that only one says "Copied".
pub type Copied = RwSignal<Option<Message>>;

#[component]
pub fn CopyButton(
    name: Message,
    words: Message,
    copied: Copied,
    /// Gives the text, and selects it on the page for a browser that will not copy it otherwise.
    select: impl Fn() -> Option<String> + 'static,
) -> impl IntoView {
    let (name, has_failed) = (StoredValue::new(name), RwSignal::new(false));
    let is_copied = move || copied.get() == Some(name.get_value());
    let copy = move |_| {
        let Some(text) = select() else { return };
        spawn_local(async move {
            let is_copied = sharing::copy(&text).await;
            has_failed.try_set(!is_copied);
            copied.try_set(name.try_get_value().filter(|_| is_copied));
        });
    };
    Effect::new(move || {
        if is_copied()
            && let Ok(timer) = set_timeout_with_handle(move || copied.set(None), CONFIRMATION_TIME)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let words = move || match (is_copied(), has_failed.get()) {
        (true, _) => say(Message::Copied),
        (_, true) => say(Message::CopyByHand),
        _ => say(&words),
    };
    view! { <button class="button" aria-live="polite" on:click=copy>{words}</button> }
}
