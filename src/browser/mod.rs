//! Every side effect: the address bar, storage, the worker, the socket, sound, the clock and chance.

mod address;
mod app;
mod attention;
pub mod files;
mod library;
mod navigation;
mod online;
mod relay_address;
mod room_storage;
pub mod sharing;
pub mod shell;
mod slot;
mod socket;
pub mod sound;
pub mod speech;
mod storage;
mod thinker;
mod wake_lock;

use leptos::{ev, prelude::window_event_listener};

pub use app::{App, SETTLING_TIME};
pub use library::{Leftover, Library, SavedGame, Scope};
pub use navigation::Screen;
pub use slot::GameId;
pub use wake_lock::WakeLock;

/// A fresh seed or id. Nothing secret depends on it, so the clock will do where chance is refused.
fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| now_ms() as u32)
}

/// Milliseconds since 1970.
pub fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Reacts to any of `events` for as long as the page lasts.
fn listen(events: &[&'static str], react: impl Fn() + Copy + 'static) {
    for &event in events {
        window_event_listener(ev::Custom::<ev::Event>::new(event), move |_| react());
    }
}
