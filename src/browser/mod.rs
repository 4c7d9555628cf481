//! Every side effect: the address bar, storage, the worker, the socket, sound, the clock and chance.

mod address;
mod analyst;
mod app;
mod attention;
pub mod files;
mod library;
mod navigation;
mod online;
pub mod progress;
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

pub use analyst::Analyst;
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

/// Days since 1970, by the calendar on this device.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / 1440.0) as u32
}

/// Reacts to any of `events` for as long as the page lasts.
fn listen(events: &[&'static str], react: impl Fn() + Copy + 'static) {
    for &event in events {
        window_event_listener(ev::Custom::<ev::Event>::new(event), move |_| react());
    }
}
