//! What the window tells the app, for as long as the page lasts.

use std::time::Duration;

use leptos::{ev, prelude::*};
use sternhalma_client::{
    app::{App, Input},
    room,
};

use super::{address, attention, clock::now_ms, notifications, shell, sound, store::Store};

/// What the first move can do without is fetched this long after the start, once the board is drawn.
const SETTLING_TIME: Duration = Duration::from_millis(400);
/// Often enough for the seconds of a countdown to look even.
const LOOK_AT_CLOCK_EVERY: Duration = Duration::from_millis(100);

pub fn listen(store: Store) {
    window_event_listener(ev::popstate, move |_| {
        store.send(Input::Navigated { entry: address::current(), has_dialog: shell::has_open_dialog() });
    });
    window_event_listener(ev::storage, move |_| store.send(Input::StorageChanged));
    window_event_listener(ev::beforeunload, move |event| {
        if store.peek(App::has_unsaved_moves) {
            event.prevent_default();
        }
    });

    // A socket that died while the device slept, or with its network, says nothing until it is tried.
    let wake = move || {
        if !document().hidden() {
            store.sockets.read_value().wake();
        }
        store.send(Input::Visible(!document().hidden()));
    };
    store.send(Input::Visible(!document().hidden()));
    for event in ["visibilitychange", "online", "offline", "pageshow"] {
        window_event_listener_untyped(event, move |_| wake());
    }
    attention::watch(store);
    notifications::follow(store);
    let tick = move || {
        let now = now_ms();
        if store.peek(|app| app.session().room().is_some_and(|room| room.is_tick_due(now))) {
            store.tell_room(room::Input::Time(now));
        }
    };
    set_interval(tick, LOOK_AT_CLOCK_EVERY);

    for event in ["pointerup", "keyup"] {
        window_event_listener_untyped(event, move |_| {
            if store.preferences().sound {
                sound::wake();
            }
        });
    }
    let settle = move || {
        store.engine.get_value().warm_up();
        if store.preferences().sound {
            sound::prepare();
        }
    };
    set_timeout(settle, SETTLING_TIME);
}
