use leptos::prelude::*;

use super::Prompts;
use crate::{
    browser::App,
    session::{Room, Wish},
};

/// The foot of the result card. A question brings the card back if it was put aside.
#[component]
pub fn Rematch(app: App, is_aside: RwSignal<bool>) -> impl IntoView {
    let session = app.session();
    let is_asked = Memo::new(move |_| session.read().summons().is_some());
    Effect::new(move || {
        if is_asked.get() {
            is_aside.set(false);
        }
    });
    let can_ask = move || session.read().room().is_some_and(Room::can_make_offer);
    view! {
        <p>"Games won: " {move || session.read().room().map(Room::score)}</p>
        <Prompts app />
        <button class="button primary" hidden=move || !can_ask() on:click=move |_| app.wish(Wish::Rematch)>"Rematch"</button>
    }
}
