use leptos::prelude::*;
use sternhalma_rules::HouseRule;

use crate::{
    board::Board,
    browser::App,
    session::{Diagram, rule_effect, rule_name},
};

/// The switches for new games.
#[component]
pub fn RuleChoice(app: App) -> impl IntoView {
    let choice = move |rule: HouseRule| {
        let change = move |event| {
            app.change_settings(|settings| {
                settings.set_rules(settings.rules().with(rule, event_target_checked(&event)));
            });
        };
        view! {
            <label class="switch house-rule">
                <Explained rule />
                <input
                    type="checkbox"
                    role="switch"
                    aria-label=rule_name(rule)
                    aria-description=rule_effect(rule)
                    prop:checked=move || app.settings().read().rules().contains(rule)
                    on:change=change
                />
            </label>
        }
    };
    view! {
        {HouseRule::ALL.into_iter().map(choice).collect_view()}
        <small>"Any mix works. With none on, the standard rules hold."</small>
    }
}

#[component]
pub fn RulesInPlay(app: App) -> impl IntoView {
    let rules = app.session().read_untracked().table().position().rules();
    view! {
        {rules.iter().map(|rule| view! { <div class="house-rule"><Explained rule /></div> }).collect_view()}
        <small>"They hold for the whole of this game. Everything else is as in the standard rules."</small>
    }
}

#[component]
fn Explained(rule: HouseRule) -> impl IntoView {
    let diagram = Diagram::of(rule);
    view! {
        <Board scene=diagram.scene() description=diagram.description close_up=diagram.centre() />
        <b>{rule_name(rule)}</b>
        <small>{rule_effect(rule)}</small>
    }
}
