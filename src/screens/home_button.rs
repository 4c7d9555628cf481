use leptos::prelude::*;
use sternhalma_client::{app::Destination, view::Message};

use super::icon::Icon;
use crate::{browser::Store, words::say};

/// The way home, in the same corner of every screen.
#[component]
pub fn HomeButton(store: Store) -> impl IntoView {
    let words = say(Message::Home);
    view! {
        <button class="icon-button home-button" aria-label=words.clone() title=words on:click=move |_| store.go(Destination::Home)>
            <Icon name="home" />
        </button>
    }
}
