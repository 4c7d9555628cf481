use leptos::{ev::PointerEvent, prelude::*};
use sternhalma_client::{play::Gesture, view::Message};

use crate::words::say;

/// For a move that waits on any board.
#[component]
pub fn ConfirmButtons(
    #[prop(into)] can_confirm: Signal<bool>,
    #[prop(into)] on_gesture: Callback<Gesture>,
) -> impl IntoView {
    let button = move |class: &'static str, words: Message, gesture: Gesture| {
        // While another hand rests on the screen, a tap brings no click.
        let lift = move |event: PointerEvent| {
            if !event.is_primary() {
                on_gesture.run(gesture);
            }
        };
        let is_barred = move || gesture == Gesture::Confirm && !can_confirm.get();
        view! {
            <button class=class disabled=is_barred on:click=move |_| on_gesture.run(gesture) on:pointerup=lift>{say(words)}</button>
        }
    };
    view! {
        {button("button", Message::BackAHop, Gesture::Back)}
        {button("button primary", Message::Confirm, Gesture::Confirm)}
    }
}
