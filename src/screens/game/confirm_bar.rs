use leptos::{ev::PointerEvent, prelude::*};

use crate::{
    browser::App,
    session::{Gesture, Input},
};

/// Lies over the controls, or in the mover's plate, and so never over a hole.
#[component]
pub fn ConfirmBar(app: App) -> impl IntoView {
    let button = move |class: &'static str, words: &'static str, gesture: Gesture| {
        // While another hand rests on the screen, a tap brings no click.
        let lift = move |event: PointerEvent| _ = (!event.is_primary()).then(|| app.send(Input::Board(gesture)));
        let is_barred = move || gesture == Gesture::Confirm && !app.session().read().can_confirm();
        view! { <button class=class disabled=is_barred on:click=move |_| app.send(Input::Board(gesture)) on:pointerup=lift>{words}</button> }
    };
    let class =
        move || if app.settings().read().preferences.confirm_moves { "confirm-bar in-use" } else { "confirm-bar" };
    view! {
        <div class=class hidden=move || !app.session().read().is_confirming()>
            {button("button", "Back a hop", Gesture::Back)}
            {button("button primary", "Confirm", Gesture::Confirm)}
        </div>
    }
}
