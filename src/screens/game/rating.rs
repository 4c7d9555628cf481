//! What only a rated game has: giving up, and the warning before help.

use leptos::prelude::*;
use sternhalma_client::{play::Input, view::Message};

use crate::{
    browser::Store,
    screens::{confirm::Confirm, give_up::ConfirmGivingUp, icon::Icon},
    words::say,
};

#[component]
pub fn RatedTools(store: Store) -> impl IntoView {
    let (is_barred, is_asking) = (store.select(|app| !app.session().allows(&Input::GiveUp)), RwSignal::new(false));
    Effect::new(move || {
        if is_barred.get() {
            is_asking.set(false);
        }
    });
    view! {
        <button class="tool flow" disabled=is_barred on:click=move |_| is_asking.set(true)>
            <Icon name="resign" />
            {say(Message::GiveUp)}
        </button>
        <ConfirmGivingUp is_asking on_give_up=move || store.play(Input::GiveUp) />
    }
}

#[component]
pub fn HelpWarning(store: Store) -> impl IntoView {
    view! {
        <Confirm
            question=Message::UnratedQuestion
            detail=store.select(|app| app.session().is_warning_of_help().then_some(Message::UnratedConsequence))
            no=Message::KeepItRated
            yes=Message::MakeItUnrated
            on_answer=move |is_taken| store.play(Input::TakeHelp(is_taken))
        />
    }
}
