//! Picks the search that suits a position: a race, tree search for two players, or rollouts for more.

use rand::RngExt;
use sternhalma_net::{MOVE, Outlook, Score, scaled_to_game};
use sternhalma_rules::{Move, Players};

use crate::{
    candidate::Candidate,
    distance::gain,
    evaluation::finishing_round,
    limits::Budget,
    mcts,
    move_filter::{keep_if_any, safe_moves},
    race,
    rng::SeededRng,
    rollouts::{self, Effort},
};

/// A seat that is set to finish after this round waits no more for ladders, or for a wall to open.
const LATE_ROUND: Score = 52 * MOVE;

/// The best of `moves`, or one within `margin` of it.
pub(crate) fn best(
    outlook: Outlook,
    moves: &[Move],
    effort: Effort,
    margin: Score,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Move {
    ranked(outlook, moves, effort, margin, rng, budget)[0]
}

/// The same, and after it those of the others that the search has an opinion of, from better to worse.
pub(crate) fn ranked(
    mut outlook: Outlook,
    moves: &[Move],
    effort: Effort,
    margin: Score,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Vec<Move> {
    let position = *outlook.position();
    // A race, and a search among gaining moves, would overlook the threat.
    let moves = &safe_moves(&position, moves);
    if race::is_on(&outlook) {
        return vec![race::best(&outlook, moves, rng, budget)];
    }
    let mut candidates = moves.iter().map(|&play| Candidate { play, bias: rng.random_range(0..=margin) }).collect();
    if finishing_round(&outlook, position.to_move()) > scaled_to_game(position.setup(), LATE_ROUND)
        && !position.has_filled_target(position.to_move())
    {
        keep_if_any(&mut candidates, |candidate| gain(&position, candidate.play) > 0);
    }
    match position.players() {
        Players::Two => mcts::ranked(outlook, &candidates, budget),
        _ => rollouts::ranked(&mut outlook, candidates, effort, rng, budget),
    }
}
