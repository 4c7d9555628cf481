use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use crate::browser::{Store, WakeLock};

/// Keeps the screen lit while the game needs that, and for as long as it is showing.
pub fn keep_screen_on(store: Store) {
    let is_needed = store.select(|app| app.session().needs_screen_on());
    Effect::new(move || {
        if is_needed.get() {
            let lock = StoredValue::new_local(WakeLock::default());
            lock.read_value().renew();
            // A browser takes the lock away when the tab is hidden, and an iPad gives it only during a touch.
            let _ = use_event_listener(document(), ev::visibilitychange, move |_| lock.read_value().renew());
            let _ = use_event_listener(window(), ev::pointerup, move |_| lock.read_value().renew());
        }
    });
}
