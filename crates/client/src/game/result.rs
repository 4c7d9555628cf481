//! Who has won, and how the rest stand.

use std::cmp::Reverse;

use sternhalma_rules::Seat;

use super::state::Match;

/// One line of the final standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players who are level share a place.
    pub place: usize,
    /// Who it is.
    pub seat: Seat,
    /// How many of their own marbles are in their target.
    pub marbles_in: usize,
    /// Whether they gave up, and so come last.
    pub has_resigned: bool,
}

/// Nobody until the game is won. Whoever resigned cannot win, and if that leaves nobody the most marbles in wins.
pub fn winners(game: &Match) -> Vec<Seat> {
    let position = game.position();
    if game.is_run_out {
        return game.seats().filter(|&seat| position.has_finished(seat)).collect();
    }
    let has_won = |&seat: &Seat| game.history.win().is_some_and(|outcome| outcome.is_winner(seat));
    let on_the_board: Vec<Seat> = game.contenders().filter(has_won).collect();
    if !on_the_board.is_empty() || !game.is_over() {
        return on_the_board;
    }
    let most = game.contenders().map(|seat| position.marbles_in(seat)).max();
    game.contenders().filter(|&seat| Some(position.marbles_in(seat)) == most).collect()
}

/// Whether there is a winner, though the rest may be playing on.
pub fn is_won(game: &Match) -> bool {
    !winners(game).is_empty()
}

/// Whether the game was won on the board, and two or more who have not resigned are still on their way.
pub fn can_play_on(game: &Match) -> bool {
    let has_winner = game.contenders().any(|seat| game.history.place(seat) == Some(1));
    game.history.can_play_on() && !game.is_for_places() && has_winner && game.racing().count() > 1
}

/// From 1, for a seat that has filled its target in a game for places.
pub fn place_taken(game: &Match, seat: Seat) -> Option<usize> {
    let place = game.history.place(seat).filter(|_| game.is_for_places() && !game.resigned.contains(&seat))?;
    let is_ahead = |&&other: &&Seat| game.history.place(other).is_some_and(|theirs| theirs < place);
    Some(place - game.resigned.iter().filter(is_ahead).count())
}

/// The first seat that only sealed holes keep from finishing.
pub fn sealed_out(game: &Match) -> Option<Seat> {
    game.racing().find(|&seat| !game.is_over() && game.position().is_full_but_for_sealed_holes(seat))
}

/// The winners, then those who took places, then the rest by marbles in, then those who resigned.
pub fn standings(game: &Match) -> Vec<Standing> {
    let winners = winners(game);
    let marbles_in = |seat: Seat| game.position().marbles_in(seat);
    let place =
        |seat: Seat| if winners.contains(&seat) { Some(1) } else { game.history.place(seat).map(|place| place.max(2)) };
    let rank = |seat: Seat| {
        let rank = place(seat).map_or(marbles_in(seat), |place| usize::MAX - place);
        (game.resigned.contains(&seat), Reverse(rank))
    };
    let standing = |seat: Seat| Standing {
        place: 1 + game.seats().filter(|&other| rank(other) < rank(seat)).count(),
        seat,
        marbles_in: marbles_in(seat),
        has_resigned: game.resigned.contains(&seat),
    };
    let mut standings: Vec<Standing> = game.seats().map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}
