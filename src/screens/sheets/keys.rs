use leptos::prelude::*;
use sternhalma_client::view::Message;

use crate::words::say;

pub enum Key {
    Named(Message),
    Letter(char),
}

/// A heading, and each key under it with what it does.
type Group = (Message, &'static [(Key, Message)]);

const ON_THE_BOARD: Group = (
    Message::KeysOnBoard,
    &[
        (Key::Named(Message::Arrows), Message::ArrowsEffect),
        (Key::Named(Message::FullStop), Message::FullStopEffect),
        (Key::Named(Message::Comma), Message::CommaEffect),
        (Key::Named(Message::EnterOrSpace), Message::EnterOrSpaceEffect),
        (Key::Named(Message::Backspace), Message::BackspaceEffect),
        (Key::Named(Message::Escape), Message::EscapeEffect),
    ],
);

const TYPING: (Key, Message) = (Key::Named(Message::RowLetters), Message::RowLettersEffect);

pub const IN_A_GAME: [Group; 3] = [
    ON_THE_BOARD,
    (
        Message::KeysInGame,
        &[
            TYPING,
            (Key::Letter('U'), Message::Undo),
            (Key::Letter('Y'), Message::Redo),
            (Key::Letter('Z'), Message::Hint),
            (Key::Named(Message::PageUpAndDown), Message::PageUpAndDownEffect),
            (Key::Letter('X'), Message::GoToQuestion),
            (Key::Letter('V'), Message::SwitchSound),
            (Key::Letter('?'), Message::ThisList),
        ],
    ),
    (
        Message::KeysForScreenReader,
        &[
            (Key::Letter('R'), Message::RepeatLastMoves),
            (Key::Letter('W'), Message::AskMyMarbles),
            (Key::Letter('S'), Message::AskScore),
        ],
    ),
];

pub const IN_STUDY: [Group; 3] = [
    ON_THE_BOARD,
    (
        Message::KeysAnywhere,
        &[
            TYPING,
            (Key::Letter('U'), Message::Undo),
            (Key::Letter('R'), Message::Repeat),
            (Key::Letter('W'), Message::AskAllMarbles),
            (Key::Letter('?'), Message::ThisList),
        ],
    ),
    (
        Message::KeysInReview,
        &[
            (Key::Named(Message::LeftAndRight), Message::LeftAndRightEffect),
            (Key::Named(Message::HomeAndEnd), Message::HomeAndEndEffect),
        ],
    ),
];

#[component]
pub fn KeyList(groups: [Group; 3]) -> impl IntoView {
    let line = |(key, effect): &(Key, Message)| {
        let key = match key {
            Key::Named(name) => say(name),
            Key::Letter(letter) => letter.to_string(),
        };
        view! { <dt><kbd>{key}</kbd></dt><dd>{say(effect)}</dd> }
    };
    let group = |(heading, keys): Group| {
        view! { <h3>{say(heading)}</h3><dl class="keys">{keys.iter().map(line).collect_view()}</dl> }
    };
    view! {
        {groups.map(group)}
        <small>{say(Message::HowHolesAreNamed)}</small>
    }
}
