//! Tells a room whether anyone is at this page.

use std::time::Duration;

use leptos::prelude::*;
use sternhalma_client::{
    room::{self, Room},
    view,
};

use super::{clock::now_ms, store::Store};

/// Longer than anyone thinks about a move without touching the board.
const IDLE_AFTER_MS: u64 = 180_000;
const CHECK_EVERY: Duration = Duration::from_secs(5);

pub fn watch(store: Store) {
    let attended_at = StoredValue::new(now_ms());
    let set_idle = move |is_idle: bool| {
        if store.peek(|app| app.session().room().map(Room::is_idle)) == Some(!is_idle) {
            store.tell_room(room::Input::Idle(is_idle));
        }
    };
    let check = move || {
        if store.peek(|app| view::awaited_action(app.session())).is_none() {
            attended_at.set_value(now_ms());
        } else if now_ms() > attended_at.get_value() + IDLE_AFTER_MS {
            set_idle(true);
        }
    };
    set_interval(check, CHECK_EVERY);
    for event in ["pointerdown", "keydown", "visibilitychange", "online", "pageshow"] {
        window_event_listener_untyped(event, move |_| {
            if !document().hidden() {
                attended_at.set_value(now_ms());
                set_idle(false);
            }
        });
    }
}
