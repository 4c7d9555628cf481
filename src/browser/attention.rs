//! Tells a room whether anyone is at this page, and tries its socket when the device wakes.

use std::time::Duration;

use leptos::prelude::*;

use super::{App, listen, now_ms};
use crate::session::{Input, Room, RoomInput};

/// Longer than anyone thinks about a move without touching the board.
const IDLE_AFTER_MS: u64 = 180_000;
const CHECK_EVERY: Duration = Duration::from_secs(5);

impl App {
    pub(super) fn watch_attention(self) {
        let attended_at = StoredValue::new(now_ms());
        let set_idle = move |is_idle: bool| {
            if self.session().read_untracked().room().map(Room::is_idle) == Some(!is_idle) {
                self.send(Input::Room(RoomInput::Idle(is_idle)));
            }
        };
        let attend = move || {
            attended_at.set_value(now_ms());
            set_idle(false);
        };
        let check = move || {
            if self.session().read_untracked().summons().is_none() {
                attended_at.set_value(now_ms());
            } else if now_ms() > attended_at.get_value() + IDLE_AFTER_MS {
                set_idle(true);
            }
        };
        // A socket that died while the device slept, or with its network, says nothing until it is tried.
        let wake = move || {
            let is_visible = !document().hidden();
            if is_visible {
                self.wake_socket();
                attend();
            }
            self.send(Input::Room(RoomInput::Visible(is_visible)));
        };

        set_interval(check, CHECK_EVERY);
        listen(&["pointerdown", "keydown"], attend);
        listen(&["visibilitychange", "online", "offline", "pageshow"], wake);
    }
}
