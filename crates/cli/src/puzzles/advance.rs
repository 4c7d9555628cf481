//! "Find the longest advance". Every legal move is measured, which is the proof.

use sternhalma_rules::{Move, Position};

use super::solution::Solution;

/// The answer gains this much at least, and every move of another marble two rows fewer.
const MIN_ROWS: i8 = 6;

/// It is graded by its jumps, and by whether one of them gains nothing.
pub fn solve(position: &Position) -> Option<Solution> {
    let most = position.longest_advance();
    if most < MIN_ROWS {
        return None;
    }
    let moves = position.legal_moves();
    let best = moves.iter().copied().filter(|&play| position.rows_gained(play) == most).min()?;
    let route = position.route(&best.into()).ok()?;
    let is_other_marble = |play: &&Move| !matches!(**play, Move::Marble { from, .. } if from == route.holes()[0]);
    if moves.iter().filter(is_other_marble).any(|&play| position.rows_gained(play) > most - 2) {
        return None;
    }
    let jumps = route.holes().windows(2).map(|ends| position.rows_gained(Move::Marble { from: ends[0], to: ends[1] }));
    let grade = match (jumps.len(), jumps.min()?) {
        (3, _) => 0,
        (4..=5, 0) => 1,
        (6.., ..=0) | (5.., ..0) => 2,
        _ => return None,
    };
    Some(Solution { grade, line: vec![best] })
}
