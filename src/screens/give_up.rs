use leptos::prelude::*;
use sternhalma_client::view::Message;

use super::confirm::Confirm;

/// Asks before a rated game is given up, while `is_asking`.
#[component]
pub fn ConfirmGivingUp(is_asking: RwSignal<bool>, on_give_up: impl Fn() + Send + Sync + 'static) -> impl IntoView {
    let answer = move |is_giving_up: bool| {
        is_asking.set(false);
        if is_giving_up {
            on_give_up();
        }
    };
    view! {
        <Confirm
            question=Message::GiveUpQuestion
            detail=Signal::derive(move || is_asking.get().then_some(Message::GiveUpConsequence))
            no=Message::KeepPlaying
            yes=Message::GiveUp
            on_answer=answer
        />
    }
}
