use sternhalma_rules::Route;

use crate::{
    game::{Colour, Match, history},
    learn::Severity,
    play::Session,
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
    /// Whether a computer made it for a person.
    pub is_by_stand_in: bool,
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
    with_stand_ins(game, &[])
}

/// The same for the game in play, where a room knows which moves were made for someone.
pub fn rounds_in_play(session: &Session) -> Vec<Round> {
    with_stand_ins(
        session.game(),
        session.room().and_then(|room| room.state()).map_or(&[], |state| &state.stand_in_turns),
    )
}

fn with_stand_ins(game: &Match, stand_in_turns: &[usize]) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    for (count, (turn, seat, route)) in (1..).zip(history::moves(&game.history)) {
        let number = turn / game.lineup.seat_count() + 1;
        let is_by_stand_in = stand_in_turns.contains(&(turn - game.history.start().turns_played()));
        let listed = ListedMove {
            colour: game.lineup[seat].colour,
            route: route.clone(),
            count,
            severity: None,
            is_by_stand_in,
        };
        match rounds.last_mut() {
            Some(round) if round.number == number => round.moves.push(listed),
            _ => rounds.push(Round { number, moves: vec![listed] }),
        }
    }
    rounds
}
