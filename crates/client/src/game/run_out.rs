//! After a game for two, the loser can bring their marbles in alone. The result stands, whatever comes of that.

use sternhalma_rules::{Ending, Game, Players, Seat};

use super::{control::Control, history, state::Match};

/// The person who may finish, after a game that was won on the board.
pub fn runner(game: &Match) -> Option<Seat> {
    let position = game.position();
    let outcome = position.outcome().filter(|outcome| outcome.ending() == Ending::Filled)?;
    let loser = game.seats().find(|&seat| !outcome.is_winner(seat) && game.lineup[seat].control == Control::Human)?;
    let can_run = position.players() == Players::Two && position.alone(loser).outcome().is_none();
    (can_run && !game.is_run_out).then_some(loser)
}

/// The run-out as a game of its own, as far as it has got.
pub fn of(game: &Match) -> Option<Match> {
    let start = game.position().alone(runner(game)?);
    let mut run_out = game.with_history(game.run_out.clone().unwrap_or_else(|| Game::new(start)));
    run_out.is_run_out = true;
    Some(run_out)
}

/// Who has brought their marbles in, and in how many moves.
pub fn finish(run_out: &Match) -> Option<(Seat, usize)> {
    let runner = run_out.seats().find(|&seat| run_out.is_run_out && run_out.history.place(seat).is_some())?;
    Some((runner, history::moves(&run_out.history).count()))
}
