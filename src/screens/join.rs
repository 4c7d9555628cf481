//! "Join a game": the way into a room where a link cannot be opened.

use leptos::{ev, html, prelude::*};
use sternhalma_client::{
    app::{Input, Screen},
    view::{Message, room},
};

use super::page_header::PageHeader;
use crate::{
    browser::{Store, shell},
    words::{say, say_any},
};

/// A text that leads nowhere stays in its field, to be put right.
#[component]
pub fn Join(store: Store) -> impl IntoView {
    let joining = store
        .select_on_screen(|app| if let Screen::Join(joining) = app.screen() { Some(joining.clone()) } else { None })?;
    let given = joining.read_untracked().code().map(|code| code.to_string());
    let field = NodeRef::<html::Input>::new();
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        store.send(Input::Invited(field.get_untracked().map(|field| field.value()).unwrap_or_default()));
    };
    shell::focus_soon("#invitation");
    Some(view! {
        <main class="page joining">
            <PageHeader store title=Message::JoinAGame />
            <form class="card import" on:submit=submit>
                <label for="invitation"><b>{say(Message::CodeOrLink)}</b></label>
                <input
                    node_ref=field
                    id="invitation"
                    type="text"
                    dir="ltr"
                    aria-describedby="how-to-join"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    value=given
                />
                <small id="how-to-join">{say(Message::HowToJoin)}</small>
                {move || room::complaint(&joining.read()).map(|words| view! { <p class="warning" role="alert">{say(words)}</p> })}
                <button class="button primary">{say(Message::Join)}</button>
                <small role="status" prop:textContent=move || say_any(joining.read().code().map(|_| Message::LookingForRoom)) />
            </form>
        </main>
    })
}
