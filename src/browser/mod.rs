//! Every side effect: the address bar, storage, the worker, the socket, the clock and chance.

mod address;
mod app;
mod attention;
mod navigation;
mod online;
mod relay_address;
mod room_storage;
pub mod sharing;
mod socket;
mod storage;
mod thinker;

pub use app::App;
pub use navigation::Screen;
pub use storage::{GameId, SavedGame, discard_game, unfinished_games};

/// A fresh seed or id. Nothing secret depends on it, so the clock will do where chance is refused.
fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| now_ms() as u32)
}

/// Milliseconds since 1970.
pub fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}
