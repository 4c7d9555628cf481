use leptos::prelude::*;
use sternhalma_rules::{HouseRule, HouseRules};

use crate::{
    browser::App,
    session::{Lobby, rule_effect, rule_name},
};

/// What a newcomer would be agreeing to.
#[component]
pub fn RulesForGuests(app: App, lobby: Memo<Lobby>) -> impl IntoView {
    let rules = app.session().read_untracked().table().position().rules();
    let line = |rule: HouseRule| view! { <li><b>{rule_name(rule)}". "</b>{rule_effect(rule)}</li> };
    view! {
        <ul class="guest-rules" aria-label="House rules" hidden=move || lobby.read().is_seated || rules == HouseRules::STANDARD>
            {rules.iter().map(line).collect_view()}
        </ul>
    }
}
