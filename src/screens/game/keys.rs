//! The keys that work anywhere on the game screen. `sheets/keys.rs` lists them, with the board's own.

use leptos::{ev::KeyboardEvent, prelude::*};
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
    let is_within = |selector: &str| matches!(event_target::<Element>(event).closest(selector), Ok(Some(_)));
    if shell::has_open_dialog() || is_within("input, select") || event.ctrl_key() || event.meta_key() || event.alt_key()
    {
        return;
    }
    match &event.key().to_ascii_lowercase()[..] {
        "escape" => app.send(Input::Board(Gesture::Cancel)),
        "arrowup" | "arrowdown" | "arrowleft" | "arrowright" if !is_within(".board, .moves, .card") => {
            shell::focus(BOARD);
        }
        _ if !app.preferences().letter_keys => return,
        "." | "," => return hand_over(BOARD),
        "?" => sheet.set(Some(Sheet::Keys)),
        "r" => tell(app, Report::Repeat),
        "w" => tell(app, Report::Marbles),
        "s" => tell(app, Report::Race),
        "u" => app.send(Input::Undo),
        "y" => app.send(Input::Redo),
        "v" => {
            app.change_settings(|settings| settings.preferences.sound ^= true);
            speech::announce(if app.preferences().sound { "Sound on." } else { "Sound off." });
        }
        "x" => _ = QUESTIONS.into_iter().any(shell::focus),
        "t" => _ = shell::focus(MOVE_FIELD),
        row if matches!(row.as_bytes(), [b'a'..=b'q']) => return hand_over(MOVE_FIELD),
        _ => return,
    }
    event.prevent_default();
}

/// Moves the focus, and leaves the key to whatever has it then.
fn hand_over(selector: &str) {
    shell::focus(selector);
}

/// A button that hides or disables itself would leave a keyboard with no focus to see.
pub fn rescue_focus() {
    if document().active_element().is_none_or(|focused| focused.matches("body, :disabled").unwrap_or(false)) {
        shell::focus(BOARD);
    }
}
