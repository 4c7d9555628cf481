use leptos::prelude::*;
use sternhalma_client::view::{Message, setup};

use crate::{browser::Store, screens::sheets::Sheet, words::say};

/// Lists what differs from the standard game, in a corner that has no holes, and opens the pictures of that.
#[component]
pub fn RuleTag(store: Store, sheet: RwSignal<Option<Sheet>>) -> impl IntoView {
    let differences = store.select(|app| Some(setup::differences(app.session().game())).filter(|all| !all.is_empty()));
    let rated = store.select(|app| app.session().game().is_rated().then_some(Message::Rated));
    let tag = move |differences: Vec<Message>| {
        let rules = Message::HouseRulesNamed { rules: Box::new(Message::with_commas(differences.clone())) };
        let name = say(Message::with_dots([rules].into_iter().chain(rated.get())));
        view! {
            <button class="rule-tag" aria-label=name on:click=move |_| sheet.set(Some(Sheet::RulesInPlay))>
                {differences.into_iter().chain(rated.get_untracked()).map(say).collect::<Vec<_>>().join("\n")}
            </button>
        }
    };
    move || differences.get().map(tag)
}
