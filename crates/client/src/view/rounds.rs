use sternhalma_rules::Route;

use crate::{
    game::{Colour, Match, history},
    learn::Severity,
};

/// One move in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMove {
    /// Whose it was.
    pub colour: Colour,
    /// The way that it went.
    pub route: Route,
    /// How many moves have been made with it.
    pub count: usize,
    /// How costly a review has found it.
    pub severity: Option<Severity>,
}

/// One turn of each player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 1.
    pub number: usize,
    /// In turn order. The first and last round of a game can be short.
    pub moves: Vec<ListedMove>,
}

/// The moves so far, by round.
pub fn rounds(game: &Match) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    for (count, (turn, seat, route)) in (1..).zip(history::moves(&game.history)) {
        let number = turn / game.lineup.seat_count() + 1;
        let listed = ListedMove { colour: game.lineup[seat].colour, route: route.clone(), count, severity: None };
        match rounds.last_mut() {
            Some(round) if round.number == number => round.moves.push(listed),
            _ => rounds.push(Round { number, moves: vec![listed] }),
        }
    }
    rounds
}
