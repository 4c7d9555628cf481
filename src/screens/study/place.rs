//! The place in the list of puzzles, which Back returns to.

use std::cell::Cell;

use leptos::prelude::*;

use crate::browser::shell;

thread_local! {
    /// How far the list was scrolled when it was left, and the selector of the part that held the link.
    static LEFT_AT: Cell<Option<(f64, &'static str)>> = const { Cell::new(None) };
    /// The link to the puzzle that was open last, which "Next" may have made another than the one chosen.
    static LAST_OPENED: Cell<Option<String>> = const { Cell::new(None) };
}

/// Notes that a link in this `part` of the list is being followed.
pub fn leave(part: &'static str) {
    LEFT_AT.set(window().scroll_y().ok().map(|scroll| (scroll, part)));
}

/// Notes that the puzzle with this link is showing.
pub fn open(link: String) {
    LAST_OPENED.set(Some(link));
}

/// Scrolls the list to where it was left, and gives the focus to the last puzzle, which brings that into view.
pub fn restore() {
    let (scroll, part) = LEFT_AT.take().unwrap_or_default();
    let Some(link) = LAST_OPENED.take() else { return };
    request_animation_frame(move || {
        window().scroll_to_with_x_and_y(0.0, scroll);
        if !shell::focus(&format!("{part} [href='{link}']")) {
            shell::focus(&format!(".puzzles [href='{link}']"));
        }
    });
}
