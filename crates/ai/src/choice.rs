use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_rules::{Move, Position, Seat};

use crate::{
    Level, Limits,
    candidates::{Candidate, best_moves},
    evaluation::progress,
    level::Style,
    limits::Budget,
    search::{RootMove, Search},
};

const ROOT_WIDTH: usize = 24;

/// After this many rounds Hard too must gain ground, as two searches can each wait for the other's ladder.
const LONG_GAME: usize = 70;

/// A computer's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move it plays.
    pub best: Move,
    /// How many positions it looked at.
    pub nodes: u64,
}

/// Chooses a move for the seat to move, or nothing if the game is over.
///
/// `elapsed` gives the time since the question was asked, and is only called under a time limit.
pub fn choose(
    position: &Position,
    level: Level,
    limits: Limits,
    seed: u64,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Choice> {
    // This generator gives the same numbers on every platform.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut budget = Budget::new(limits, elapsed);
    let mut candidates = best_moves(position, usize::MAX, &mut budget);
    keep_sporting(position, &mut candidates);

    let mut style = level.style();
    let now = progress(position, position.to_move());
    let gains = |candidate: &Candidate| candidate.progress > now;
    let is_dragging = position.turns_played() > LONG_GAME * position.players().count();
    if (level != Level::Hard || is_dragging) && candidates.iter().any(gains) {
        // Misjudging among moves that all gain can slow a game down, but never stall it.
        candidates.retain(gains);
        keep_if_any(&mut candidates, |candidate| notices(position, candidate.play, style, &mut rng));
    } else {
        // When nothing gains, every level has to think its way out.
        style = Level::Hard.style();
    }

    candidates.truncate(ROOT_WIDTH);
    let moves =
        candidates.into_iter().map(|candidate| RootMove { candidate, bias: rng.random_range(0..=style.misjudgement) });
    let best = Search::new(position, &mut budget).best(moves.collect(), style.own_moves)?;
    Some(Choice { best, nodes: budget.nodes() })
}

/// Sealing a hole in someone's target is legal, and would drag the game out to the turn limit. So a
/// computer seals none, and opens one if it can, unless the move ends the game in its favour.
fn keep_sporting(position: &Position, candidates: &mut Vec<Candidate>) {
    let me = position.to_move();
    keep_if_any(candidates, |candidate| candidate.after.outcome().is_none_or(|outcome| outcome.is_winner(me)));
    keep_if_any(candidates, |candidate| candidate.after.outcome().is_some());

    // A target that its owner has not reached is just somebody's home, emptying in its own time.
    let is_at_stake = |&seat: &Seat| seat != me && position.marbles_in(seat) > 0 && !position.has_finished(seat);
    let arrived = position.players().seats().filter(is_at_stake);
    let count = |candidate: &Candidate| arrived.clone().map(|seat| candidate.after.sealed_holes(seat).len()).sum();
    let counts: Vec<usize> = candidates.iter().map(count).collect();
    let (fewest, mut counts) = (counts.iter().min(), counts.iter());
    candidates.retain(|_| counts.next() == fewest);
}

fn notices(position: &Position, play: Move, style: Style, rng: &mut Xoshiro256PlusPlus) -> bool {
    let landings = position.route(&play.into()).map_or(0, |route| route.holes().len().saturating_sub(1));
    (1..landings).all(|_| rng.random_bool(style.eyesight))
}

/// Narrows the candidates to those that pass, unless none does.
fn keep_if_any(candidates: &mut Vec<Candidate>, passes: impl FnMut(&Candidate) -> bool) {
    let (passed, failed): (Vec<_>, Vec<_>) = candidates.drain(..).partition(passes);
    *candidates = if passed.is_empty() { failed } else { passed };
}
