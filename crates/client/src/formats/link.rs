//! The fragments that open a game, a review, an analysis or a room.

use sternhalma_protocol::{RoomId, Secret};
use sternhalma_rules::Game;

use super::{
    doors::Door,
    query::{self, Fields, Spelling},
};
use crate::game::{Match, history};

/// Opens the choices for a new game.
pub fn setup(door: Door) -> String {
    format!("#/new/{}", door.key())
}

/// Opens the game as it stands.
pub fn game(game: &Match) -> String {
    to_page("game", game)
}

/// Unlike a game's link, it may hold friends' seats.
pub fn review(game: &Match) -> String {
    to_page("review", game)
}

/// The same, showing the board after so many moves.
pub fn review_at(game: &Match, shown: usize) -> String {
    with_first_field(&review(game), "at", &shown.to_string())
}

/// Opens the analysis board with the game's moves, and shows it after the first so many.
pub fn analysis(game: &Match, shown: usize) -> String {
    let link = to_page("analysis", game);
    if shown < history::moves(&game.history).count() { with_first_field(&link, "at", &shown.to_string()) } else { link }
}

/// The same with further lines from the game's start. The move is one of the line with this index, the game's being 0.
pub fn analysis_with_branches(game: &Match, branches: &[Game], line: usize, shown: usize) -> String {
    let moves = |line: &Game| Vec::from_iter(line.turns().map(|(_, route)| route.to_move().to_string())).join(",");
    let branches = Vec::from_iter(branches.iter().map(moves)).join("_");
    let link = with_first_field(&to_page("analysis", game), "branches", &branches);
    with_first_field(&with_first_field(&link, "line", &line.to_string()), "at", &shown.to_string())
}

/// Before the moves, whose length tells whether the link was cut.
fn with_first_field(link: &str, key: &str, value: &str) -> String {
    link.replacen('?', &format!("?{key}={value}&"), 1)
}

/// In a room or a rated game, the engine's opinion of the game in play would be a hint by another door.
pub fn may_study(game: &Match, is_in_room: bool) -> bool {
    game.is_over() || !is_in_room && !game.is_rated()
}

/// The review, if there is a move to look at and it may be studied.
pub fn fair_review(game: &Match, is_in_room: bool) -> Option<String> {
    (game.history.turns().len() > 0 && may_study(game, is_in_room)).then(|| review(game))
}

/// Opens the room, and whatever seat this device has in it.
pub fn room(id: RoomId) -> String {
    format!("#/room/{id}")
}

/// Opens the room in the seat that `key` stands for, on any device.
pub fn seat(id: RoomId, key: Secret) -> String {
    format!("#/seat/{id}/{:032x}", u128::from_be_bytes(key.to_bytes()))
}

/// A game is still a game without its last moves, so a link says at its start how long it is.
pub(super) fn to_page(path: &str, game: &Match) -> String {
    let query = query::write(game, Spelling::Route);
    match Fields::of(&query).length() {
        0 => format!("#/{path}?{query}"),
        length => format!("#/{path}?length={length}&{query}"),
    }
}
