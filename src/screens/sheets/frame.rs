use leptos::{html, prelude::*};
use sternhalma_client::view::{Message, setup};

use super::{
    house_rules::{RuleChoice, RulesInPlay},
    keys::{IN_A_GAME, IN_STUDY, KeyList},
    language::Languages,
    options::{Options, Preferences},
    reactions::ReactionChoice,
    seat_link::SeatLink,
    share::Share,
    sheet::Sheet,
    ways::Ways,
};
use crate::{
    browser::Store,
    screens::icon::Icon,
    words::{say, say_any},
};

/// All sheets share one dialog, so that the focus goes back where it came from.
#[component]
pub fn Sheets(store: Store, showing: RwSignal<Option<Sheet>>) -> impl IntoView {
    let (dialog, heading) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::H2>::new());
    Effect::new(move || {
        if let Some(((dialog, heading), _)) = dialog.get().zip(heading.get()).zip(showing.get()) {
            let _ = dialog.show_modal().and_then(|()| heading.focus());
        }
    });
    let close = move |_| {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    };
    // The event comes late, and another sheet may have been opened by then.
    let on_close = move |_| {
        if !dialog.get_untracked().is_some_and(|dialog| dialog.open()) {
            showing.set(None);
        }
    };
    let title = move || {
        say_any(showing.get().map(|sheet| match sheet {
            Sheet::Preferences | Sheet::Options => Message::Options,
            Sheet::Language => Message::Language,
            Sheet::Share => Message::Share,
            Sheet::Keys | Sheet::StudyKeys => Message::Keys,
            Sheet::Reactions => Message::React,
            Sheet::SeatLink => Message::MoveMySeat,
            Sheet::Ways => Message::WaysToPlay,
            Sheet::RulesInPlay if store.peek(|app| !setup::marbles_and_teams(app.session().game()).is_empty()) => {
                Message::WaysToPlay
            }
            Sheet::RuleChoice | Sheet::RulesInPlay => Message::HouseRules,
        }))
    };
    let content = move || {
        showing.get().map(|sheet| match sheet {
            Sheet::Preferences => view! { <Preferences store showing /> }.into_any(),
            Sheet::Options => view! { <Options store showing /> }.into_any(),
            Sheet::Language => view! { <Languages /> }.into_any(),
            Sheet::Share => view! { <Share store /> }.into_any(),
            Sheet::Keys => view! { <KeyList groups=IN_A_GAME /> }.into_any(),
            Sheet::StudyKeys => view! { <KeyList groups=IN_STUDY /> }.into_any(),
            Sheet::Reactions => view! { <ReactionChoice store /> }.into_any(),
            Sheet::SeatLink => view! { <SeatLink store /> }.into_any(),
            Sheet::Ways => view! { <Ways store /> }.into_any(),
            Sheet::RuleChoice => view! { <RuleChoice store /> }.into_any(),
            Sheet::RulesInPlay => view! { <RulesInPlay store /> }.into_any(),
        })
    };
    view! {
        <dialog node_ref=dialog class="card sheet" closedby="any" aria-label=title on:close=on_close>
            <header>
                <h2 node_ref=heading tabindex="-1">{title}</h2>
                <button class="icon-button" aria-label=say(Message::Close) on:click=close><Icon name="close" /></button>
            </header>
            {content}
        </dialog>
    }
}
