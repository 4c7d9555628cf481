//! The keys that work anywhere on the game screen. `sheets/keys.rs` lists them, with the board's own.

use leptos::{
    ev::{self, KeyboardEvent},
    prelude::*,
};
use leptos_use::use_event_listener;
use sternhalma_client::{
    play::{Gesture, Input, Touch},
    view::{Message, Status, report},
};

use super::{commentary::tell, history};
use crate::{
    browser::{Store, shell, speech},
    screens::{
        keyboard::{is_command, reach_board, rescue_focus},
        sheets::Sheet,
    },
};

/// What may be waiting for an answer, the most urgent first.
const QUESTIONS: [&str; 7] = [
    ".prompt .button:not([hidden])",
    ".join input",
    ".lobby .icon-button",
    ".result .primary:not([hidden])",
    ".show-result",
    ".status .button",
    "#update-now",
];

/// The buttons that put a card away, the topmost card's first.
const CARD_CLOSERS: [&str; 2] = [".lobby:not([hidden]) .icon-button", ".result:not([hidden]) .icon-button"];

pub fn listen(store: Store, sheet: RwSignal<Option<Sheet>>) {
    let is_on_keyboard = StoredValue::new(false);
    let keep_focus = move || {
        if is_on_keyboard.get_value() {
            rescue_focus();
        }
    };
    let _ = use_event_listener(window(), ev::keydown, move |event| {
        // Tab may be taking the focus out of the page.
        is_on_keyboard.set_value(event.key() != "Tab");
        if is_command(&event) {
            press(store, &event, sheet);
        }
    });
    let _ = use_event_listener(window(), ev::pointerdown, move |_| is_on_keyboard.set_value(false));
    let _ = use_event_listener(window(), ev::keyup, move |_| keep_focus());
    Effect::new(move || store.watch(|_| keep_focus()));
}

fn press(store: Store, event: &KeyboardEvent, sheet: RwSignal<Option<Sheet>>) {
    match &shell::key_of(event)[..] {
        "Escape" => escape(store),
        "PageUp" => history::step(store, -1),
        "PageDown" => history::step(store, 1),
        _ if !store.preferences().letter_keys => return reach_board(store, event),
        "?" => sheet.set(Some(Sheet::Keys)),
        "r" => tell(store, report::repeat),
        "w" => tell(store, report::marbles),
        "s" => tell(store, report::race),
        "u" => store.play(Input::Undo),
        "y" => store.play(Input::Redo),
        "z" => store.play(Input::Hint),
        "v" => {
            store.change_settings(|settings| settings.preferences.sound ^= true);
            speech::announce(&if store.preferences().sound { Message::SoundOn } else { Message::SoundOff });
        }
        "x" => {
            for question in QUESTIONS {
                if shell::focus(question) {
                    break;
                }
            }
        }
        _ => return reach_board(store, event),
    }
    event.prevent_default();
}

/// One press does one thing: it ends a look back, or puts a marble down, or else one card away.
fn escape(store: Store) {
    if store.peek(|app| app.session().is_looking_back()) {
        return history::return_to_game(store);
    }
    let is_holding = store.peek(|app| Status::of(app.session()).is_holding);
    if is_holding || !CARD_CLOSERS.into_iter().any(shell::click) {
        store.play(Input::Touch(Touch::Board(Gesture::Cancel)));
    }
}
