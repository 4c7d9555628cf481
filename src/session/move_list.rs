use sternhalma_rules::Move;

use super::{Colour, Table};

/// One move in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListedMove {
    /// Whose it was.
    pub colour: Colour,
    /// Its first and last hole.
    pub play: Move,
}

/// One turn of each player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    /// From 1.
    pub number: usize,
    /// In turn order. The first and last round of a game can be short.
    pub moves: Vec<ListedMove>,
}

impl Table {
    /// The moves so far, by round.
    pub fn rounds(&self) -> Vec<Round> {
        let mut rounds: Vec<Round> = Vec::new();
        for (turn, seat, route) in self.moves() {
            let number = turn / self.players.len() + 1;
            let listed = ListedMove { colour: self.player(seat).colour, play: route.to_move() };
            match rounds.last_mut() {
                Some(round) if round.number == number => round.moves.push(listed),
                _ => rounds.push(Round { number, moves: vec![listed] }),
            }
        }
        rounds
    }
}
