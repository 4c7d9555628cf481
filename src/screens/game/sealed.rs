use leptos::prelude::*;
use sternhalma_client::{
    app::Input,
    view::{self, Message},
};

use crate::{browser::Store, words::say};

/// Says why the game has not ended, until that has been read. The status goes on saying it in short.
#[component]
pub fn SealedNotice(store: Store) -> impl IntoView {
    let notice = store.select(view::sealed_notice);
    let card = move |notice: Message| {
        view! {
            <div class="prompts">
                <div class="card prompt" role="alert">
                    <p class="scrolls">{say(&notice)}</p>
                    <button class="button" aria-description=say(&notice) on:click=move |_| store.send(Input::ReadSealedNotice)>
                        {say(Message::Understood)}
                    </button>
                </div>
            </div>
        }
    };
    move || notice.get().map(card)
}
