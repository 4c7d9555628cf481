//! The dialogs that a player opens over a screen. They share one frame, so that the focus goes back where it came from.

mod house_rules;
mod keys;
mod options;
mod share;

use leptos::{html, prelude::*};

use self::{
    house_rules::{RuleChoice, RulesInPlay},
    keys::{IN_A_GAME, IN_STUDY, KeyList},
    options::Options,
    share::Share,
};
use super::icon::Icon;
use crate::browser::App;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Options,
    Share,
    Keys,
    StudyKeys,
    RuleChoice,
    RulesInPlay,
}

#[component]
pub fn Sheets(app: App, showing: RwSignal<Option<Sheet>>) -> impl IntoView {
    let (dialog, heading) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::H2>::new());
    Effect::new(move || {
        if let Some(((dialog, heading), _)) = dialog.get().zip(heading.get()).zip(showing.get()) {
            let _ = dialog.show_modal().and_then(|()| heading.focus());
        }
    });
    let close = move || dialog.get_untracked().into_iter().for_each(|dialog| dialog.close());
    let title = move || {
        showing.get().map(|sheet| match sheet {
            Sheet::Options => "Options",
            Sheet::Share => "Share",
            Sheet::Keys | Sheet::StudyKeys => "Keys",
            Sheet::RuleChoice | Sheet::RulesInPlay => "House rules",
        })
    };
    let content = move || {
        showing.get().map(|sheet| match sheet {
            Sheet::Options => view! { <Options app showing /> }.into_any(),
            Sheet::Share => view! { <Share app /> }.into_any(),
            Sheet::Keys => view! { <KeyList groups=IN_A_GAME /> }.into_any(),
            Sheet::StudyKeys => view! { <KeyList groups=IN_STUDY /> }.into_any(),
            Sheet::RuleChoice => view! { <RuleChoice app /> }.into_any(),
            Sheet::RulesInPlay => view! { <RulesInPlay app /> }.into_any(),
        })
    };
    view! {
        <dialog node_ref=dialog class="card sheet" closedby="any" aria-label=title on:close=move |_| showing.set(None)>
            <header>
                <h2 node_ref=heading tabindex="-1">{title}</h2>
                <button class="icon-button" aria-label="Close" on:click=move |_| close()><Icon name="close" /></button>
            </header>
            {content}
        </dialog>
    }
}
