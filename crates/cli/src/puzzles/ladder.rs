//! "Set up a ladder". Every pair of moves is measured, which is the proof.

use sternhalma_rules::{Move, Position};

use super::solution::{MAX_ANSWERS, Solution, jumps};

/// The first move gains this much at most, and the chain after it this much at least.
const MAX_FIRST_ROWS: i8 = 2;
const MIN_CHAIN_ROWS: i8 = 8;

/// Beginning with a longest advance falls this many rows short, and so does every chain that is there already.
const MARGIN: i8 = 3;

/// It is graded by the chain's jumps.
pub fn solve(position: &Position) -> Option<Solution> {
    let (start, most_at_once) = (position.alone(position.to_move()), position.longest_advance());
    let after = |play: Move| Some(start.after(&play.into()).ok()?.on_turn_of(start.to_move()));
    let total = |play: Move| Some((play, start.rows_gained(play) + after(play)?.longest_advance()));
    let totals: Vec<(Move, i8)> = start.legal_moves().into_iter().filter_map(total).collect();
    let most = totals.iter().map(|&(_, rows)| rows).max()?;
    let answers: Vec<Move> = totals.iter().filter(|&&(_, rows)| rows == most).map(|&(play, _)| play).collect();
    let is_greedy_near =
        totals.iter().any(|&(play, rows)| start.rows_gained(play) == most_at_once && rows > most - MARGIN);
    let is_quiet = |&play: &Move| (0..=MAX_FIRST_ROWS).contains(&start.rows_gained(play));
    if answers.len() > MAX_ANSWERS || is_greedy_near || !answers.iter().all(is_quiet) {
        return None;
    }

    let first = *answers.iter().min()?;
    let (next, rows) = (after(first)?, most - start.rows_gained(first));
    let chain = next.legal_moves().into_iter().filter(|&play| next.rows_gained(play) == rows).min()?;
    let grade = match jumps(&next, chain) {
        _ if rows < MIN_CHAIN_ROWS.max(most_at_once + MARGIN) => return None,
        ..=4 => 0,
        5..=6 => 1,
        _ => 2,
    };
    Some(Solution { grade, line: vec![first, chain] })
}
