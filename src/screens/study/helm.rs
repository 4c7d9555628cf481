use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use sternhalma_client::view::Message;

use crate::{
    screens::{icon::Icon, keyboard},
    words::say,
};

/// A button's name, its icon, its key, and where it leads from a move.
type Stride = (Message, &'static str, &'static str, fn(usize) -> usize);

const STRIDES: [Stride; 4] = [
    (Message::FirstMove, "first", "Home", |_| 0),
    (Message::PreviousMove, "previous", "ArrowLeft", |at| at.saturating_sub(1)),
    (Message::NextMove, "next", "ArrowRight", |at| at + 1),
    (Message::LastMove, "last", "End", |_| usize::MAX),
];

/// The buttons that step through moves, and their keys. Call it before the layout is built, whose listener would hand
/// the arrows to the board.
pub fn strides(cursor: Memo<usize>, go: Callback<usize>) -> impl IntoView {
    let _ = use_event_listener(window(), ev::keydown, move |event| {
        let is_for_board = keyboard::is_within(&event, ".board") && event.key().starts_with("Arrow");
        if let Some((.., to)) = STRIDES.into_iter().find(|(_, _, key, _)| *key == event.key())
            && keyboard::is_command(&event)
            && !is_for_board
        {
            event.prevent_default();
            go.run(to(cursor.get_untracked()));
        }
    });
    let button = move |(name, icon, key, to): Stride| {
        let stride = move |_| go.run(to(cursor.get_untracked()));
        view! { <button class="button" aria-label=say(name) aria-keyshortcuts=key on:click=stride><Icon name=icon /></button> }
    };
    view! { <div class="actions strides" role="group" aria-label=say(Message::StepThrough)>{STRIDES.map(button)}</div> }
}
