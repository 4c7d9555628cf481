use leptos::prelude::*;

/// A heading, and each key under it with what it does.
type Group = (&'static str, &'static [(&'static str, &'static str)]);

const ON_THE_BOARD: Group = (
    "On the board",
    &[
        ("Arrows", "Move among the holes"),
        ("Full stop", "Next of my marbles, or of the picked one’s landings. The longest advance comes first"),
        ("Comma", "The one before"),
        ("Enter or Space", "Pick the marble, land it, or confirm the move"),
        ("Backspace", "Take back a hop that is not confirmed"),
        ("Escape", "Put the marble down, or a card away"),
    ],
);

const TYPING: (&str, &str) =
    ("A to Q, or T", "Type a move, like o1\u{2011}m5, and press Enter. The holes show their names");

pub const IN_A_GAME: [Group; 3] = [
    ON_THE_BOARD,
    (
        "Anywhere in a game",
        &[
            TYPING,
            ("U", "Undo"),
            ("Y", "Redo"),
            ("Z", "Hint"),
            ("X", "Go to the question, the seats or the result"),
            ("V", "Sound on or off"),
            ("?", "This list"),
        ],
    ),
    (
        "With a screen reader",
        &[("R", "Repeat the last moves"), ("W", "Where are my marbles?"), ("S", "Score: who is ahead?")],
    ),
];

pub const IN_STUDY: [Group; 3] = [
    ON_THE_BOARD,
    ("Anywhere", &[TYPING, ("U", "Undo"), ("R", "Repeat"), ("W", "Where are the marbles?"), ("?", "This list")]),
    (
        "In a review",
        &[("Left, Right", "A move back or on, unless the board has the focus"), ("Home, End", "The start or the end")],
    ),
];

#[component]
pub fn KeyList(groups: [Group; 3]) -> impl IntoView {
    let line = |&(key, effect): &(&'static str, &'static str)| view! { <dt><kbd>{key}</kbd></dt><dd>{effect}</dd> };
    let group = |(heading, keys): Group| {
        view! { <h3>{heading}</h3><dl class="keys">{keys.iter().map(line).collect_view()}</dl> }
    };
    view! {
        {groups.into_iter().map(group).collect_view()}
        <small>"A hole is its row, from a to q, and its place in that row. Whoever starts begins in rows n to q."</small>
    }
}
