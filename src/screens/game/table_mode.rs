//! What a device that lies between several people needs: a prompt facing each, and a screen that stays on and still.

use leptos::{ev, prelude::*};

use super::confirm_bar::ConfirmBar;
use crate::{
    board::MarbleIcon,
    browser::{App, WakeLock},
    session::Plate,
};

#[component]
pub fn TableMode(app: App) -> impl IntoView {
    let lock = StoredValue::new_local(WakeLock::request());
    let listeners = [
        // The browser takes the lock away whenever the tab is hidden.
        window_event_listener_untyped("visibilitychange", move |_| lock.set_value(WakeLock::request())),
        // Safari's own pinch, which `touch-action` does not always stop.
        window_event_listener_untyped("gesturestart", |event| event.prevent_default()),
        window_event_listener(ev::contextmenu, |event| event.prevent_default()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let plates = Memo::new(move |_| app.session().read().plates());
    let is_mover_far = move || plates.read().iter().any(|plate| plate.is_current && (2..=4).contains(&plate.side));
    view! {
        <div class="plates" class:far=is_mover_far data-count=move || plates.read().len()>
            {move || plates.get().into_iter().map(|plate| one_plate(app, plate)).collect_view()}
        </div>
    }
}

fn one_plate(app: App, plate: Plate) -> impl IntoView {
    let Plate { colour, name, side, score, is_current, prompt, tone } = plate;
    view! {
        <div
            class=format!("plate {} {}", colour.key(), tone.key())
            style=format!("--side:{side}")
            aria-current=is_current.then_some("true")
        >
            <MarbleIcon colour />
            <span class="who"><b>{name}</b><small>{prompt}</small></span>
            <span class="score">{score}</span>
            {is_current.then(|| view! { <ConfirmBar app /> })}
        </div>
    }
}
