use leptos::prelude::*;

use crate::{
    browser::App,
    screens::sheets::Sheet,
    session::{rule_name, rule_names},
};

/// Lists the house rules that are on, in a corner that has no holes, and opens their pictures.
#[component]
pub fn RuleTag(app: App, sheet: RwSignal<Option<Sheet>>) -> impl IntoView {
    let rules = move || app.session().read().table().position().rules();
    view! {
        <button
            class="rule-tag"
            aria-label=move || format!("House rules: {}", rule_names(rules()))
            on:click=move |_| sheet.set(Some(Sheet::RulesInPlay))
        >
            {move || rules().iter().map(rule_name).collect::<Vec<_>>().join("\n")}
        </button>
    }
}
