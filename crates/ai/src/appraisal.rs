//! What a move cost, beside the best one.

use std::time::Duration;

use sternhalma_net::{MOVE, Net};
use sternhalma_rules::{Move, Position};

use crate::{Limits, comparison::Comparison, shipped};

/// Hard's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// What it would have played. That is the move itself, if none is better.
    pub best: Move,
    /// How many moves of the mover's lead were lost.
    pub cost: f32,
}

/// Weighs `played` against the best move. Nothing if it is not a legal move.
///
/// ```
/// use std::time::Duration;
/// use sternhalma_ai::{Limits, appraise};
/// use sternhalma_rules::{Game, Players, Position};
///
/// let game = Game::replay(Position::start(Players::Two), ["n4-m8", "d1-e5"]).unwrap();
/// let back = game.position().route(&"m8-n4".parse().unwrap()).unwrap().to_move();
/// let appraisal = appraise(game.position(), back, Limits::nodes(50_000), &|| Duration::ZERO).unwrap();
/// assert!(appraisal.cost > 1.0 && appraisal.best != back);
/// ```
pub fn appraise(
    position: &Position,
    played: Move,
    limits: Limits,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Appraisal> {
    appraise_with(shipped::net_for(position.setup()), position, played, limits, elapsed)
}

/// Weighs as [`appraise`] does, with a net of the caller's.
///
/// # Panics
///
/// If the net is for another number of players.
pub fn appraise_with(
    net: &Net,
    position: &Position,
    played: Move,
    limits: Limits,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Appraisal> {
    if !position.legal_moves().contains(&played) {
        return None;
    }
    let mut comparison = Comparison::new(net, position, limits, elapsed);
    let best = comparison.ranked_moves()[0];
    let scores = if best == played { vec![0; 2] } else { comparison.scores(&[best, played]) };
    let cost = (scores[0] - scores[1]).max(0);
    Some(Appraisal { best: if cost > 0 { best } else { played }, cost: cost as f32 / MOVE as f32 })
}
