//! The keys that work anywhere on the game screen. `sheets/keys.rs` lists them, with the board's own.

use leptos::{
    ev::{self, KeyboardEvent},
    prelude::*,
};
use web_sys::Element;

use super::commentary::tell;
use crate::{
    browser::{App, shell, speech},
    screens::sheets::Sheet,
    session::{Gesture, Input, Report},
};

pub const BOARD: &str = "[data-hole][tabindex='0']";
const MOVE_FIELD: &str = ".move-field input";

/// What may be waiting for an answer, the most urgent first.
const QUESTIONS: [&str; 7] = [
    ".prompt .button:not([hidden])",
    ".join input",
    ".lobby .icon-button",
    ".result > .primary",
    ".show-result",
    ".status .button",
    "#update-now",
];

pub fn press(app: App, event: &KeyboardEvent, sheet: RwSignal<Option<Sheet>>) {
    match &event.key().to_ascii_lowercase()[..] {
        _ if !is_command(event) => return,
        "escape" => app.send(Input::Board(Gesture::Cancel)),
        _ if !app.preferences().letter_keys => return reach_board(app, event),
        "?" => sheet.set(Some(Sheet::Keys)),
        "r" => tell(app, Report::Repeat),
        "w" => tell(app, Report::Marbles),
        "s" => tell(app, Report::Race),
        "u" => app.send(Input::Undo),
        "y" => app.send(Input::Redo),
        "z" => app.send(Input::Hint),
        "v" => {
            app.change_settings(|settings| settings.preferences.sound ^= true);
            speech::announce(if app.preferences().sound { "Sound on." } else { "Sound off." });
        }
        "x" => _ = QUESTIONS.into_iter().any(shell::focus),
        _ => return reach_board(app, event),
    }
    event.prevent_default();
}

/// Has Escape set a card's `signal` to the value that puts the card away, as it would close a dialog.
pub fn set_on_escape(signal: RwSignal<bool>, value: bool) {
    let listener = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && is_command(&event) {
            signal.set(value);
        }
    });
    on_cleanup(move || listener.remove());
}

/// Whether the key is meant for the screen, and not for a field, a dialog or the browser.
pub fn is_command(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    !is_shortcut && !shell::has_open_dialog() && !is_within(event, "input, select")
}

/// The keys that bring the focus to the board or to the move field, on any screen that has them.
pub fn reach_board(app: App, event: &KeyboardEvent) {
    // The last two leave the key to whatever has the focus then.
    let (selector, is_used_up) = match &event.key().to_ascii_lowercase()[..] {
        "arrowup" | "arrowdown" | "arrowleft" | "arrowright" if !is_within(event, ".board, .moves, .card") => {
            (BOARD, true)
        }
        _ if !app.preferences().letter_keys => return,
        "t" => (MOVE_FIELD, true),
        "." | "," => (BOARD, false),
        row if matches!(row.as_bytes(), [b'a'..=b'q']) => (MOVE_FIELD, false),
        _ => return,
    };
    shell::focus(selector);
    if is_used_up {
        event.prevent_default();
    }
}

fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    matches!(event_target::<Element>(event).closest(selector), Ok(Some(_)))
}

/// A button that hides or disables itself would leave a keyboard with no focus to see.
pub fn rescue_focus() {
    if document().active_element().is_none_or(|focused| focused.matches("body, :disabled").unwrap_or(false)) {
        shell::focus(BOARD);
    }
}
