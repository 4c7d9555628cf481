//! A move in words.

use sternhalma_rules::{Route, Seat};

use super::{argument::People, message::Message};
use crate::game::Match;

pub fn played(game: &Match, seat: Seat, route: &Route) -> Message {
    played_by(People::of(&game.lineup, [seat]), route)
}

pub fn played_by(players: People, route: &Route) -> Message {
    match *route.holes() {
        [from, to] if from.distance(to) == 1 => Message::Stepped { players, from, to },
        [from, to] => Message::Jumped { players, from, to },
        [from, ref stops @ .., to] => Message::JumpedBy { players, from, to, stops: stops.to_vec() },
        _ => Message::Passed { players },
    }
}
