use leptos::prelude::*;
use sternhalma_client::{
    play::{Input, Touch},
    view::Status,
};

use crate::{browser::Store, screens::confirm_buttons::ConfirmButtons};

/// Lies over the controls, or in the mover's plate, and so never over a hole.
#[component]
pub fn ConfirmBar(store: Store, status: Memo<Status>) -> impl IntoView {
    let is_in_use = store.select(|app| app.settings().preferences.confirm_moves);
    view! {
        <div class="confirm-bar" class:in-use=is_in_use hidden=move || !status.read().is_confirming>
            <ConfirmButtons
                can_confirm=Signal::derive(move || status.read().can_confirm)
                on_gesture=move |gesture| store.play(Input::Touch(Touch::Board(gesture)))
            />
        </div>
    }
}
