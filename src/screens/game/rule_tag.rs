use leptos::prelude::*;
use sternhalma_client::view::{Message, label};
use sternhalma_rules::HouseRules;

use crate::{browser::Store, screens::sheets::Sheet, words::say};

/// Lists the house rules that are on, in a corner that has no holes, and opens their pictures.
#[component]
pub fn RuleTag(store: Store, sheet: RwSignal<Option<Sheet>>) -> impl IntoView {
    let rules = store
        .select(|app| Some(app.session().game().position().rules()).filter(|&rules| rules != HouseRules::STANDARD));
    let tag = move |rules: HouseRules| {
        let name = say(Message::HouseRulesNamed { rules: label::rules_in_line(rules) });
        view! {
            <button class="rule-tag" aria-label=name on:click=move |_| sheet.set(Some(Sheet::RulesInPlay))>
                {label::rules(rules).into_iter().map(say).collect::<Vec<_>>().join("\n")}
            </button>
        }
    };
    move || rules.get().map(tag)
}
