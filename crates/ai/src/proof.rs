//! Tries every way for a seat that plays alone to finish in so many moves.
//!
//! A move fills one gap of the target at most. So the moves beyond the number of gaps are all that may be spent on
//! anything else, and the work grows with those spare moves alone.

use sternhalma_rules::{Ending, HoleSet, HouseRule, Move, Position};

use crate::{
    beam::Guide,
    key::Key,
    limits::{Budget, Spent},
    table::Table,
};

/// Whether a finish shorter than `length` takes next to no time to rule out.
pub(crate) fn is_quick(position: &Position, length: usize) -> bool {
    length <= gaps(position).len() + 3
}

/// Whether a finish shorter than `length` might be ruled out within a move's time.
pub(crate) fn is_feasible(position: &Position, length: usize) -> bool {
    length > 1 && length <= gaps(position).len() + 6
}

/// One of `moves` that starts a finish in `length` moves or fewer, if there is any.
pub(crate) fn finish_within(
    position: &Position,
    moves: &[Move],
    length: usize,
    budget: &mut Budget,
) -> Result<Option<Move>, Spent> {
    let target = position.players().target(position.to_move()).holes();
    let needless = target - position.occupied() - gaps(position);
    let mut proof = Proof { target: target - needless, too_few: Table::within(budget), budget };
    for &play in moves {
        if proof.finishes_after(position, Key::ROOT, play, length - 1)? {
            return Ok(Some(play));
        }
    }
    Ok(None)
}

/// The holes that the mover has yet to fill.
fn gaps(position: &Position) -> HoleSet {
    let me = position.to_move();
    let is_excused = position.rules().contains(HouseRule::SealedHoles);
    let excused = if is_excused { position.sealed_holes(me) } else { HoleSet::EMPTY };
    position.players().target(me).holes() - position.occupied() - excused
}

struct Proof<'a, 'clock> {
    /// The holes that must end up full.
    target: HoleSet,
    /// For some positions, a number of moves that is known to be too few.
    too_few: Table<u8>,
    budget: &'a mut Budget<'clock>,
}

impl Proof<'_, '_> {
    fn finishes_after(&mut self, before: &Position, key: Key, play: Move, left: usize) -> Result<bool, Spent> {
        self.budget.count_node();
        let key = key.after(before.to_move(), play);
        if self.too_few.get(key).is_some_and(|too_few| usize::from(too_few) >= left) {
            return Ok(false);
        }
        let position = before.after_a_round(play);
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.ending() == Ending::Filled);
        }
        self.budget.check()?;
        let gaps = self.target - position.occupied();
        let Some(spare) = left.checked_sub(gaps.len().max(1)) else { return Ok(false) };
        for (from, landings) in position.landings() {
            let affordable = match (self.target.contains(from), spare) {
                (true, 0) => continue,
                (false, 0) | (true, 1) => self.target,
                _ => HoleSet::ALL,
            };
            for to in (landings & affordable).iter() {
                if self.finishes_after(&position, key, Move::Marble { from, to }, left - 1)? {
                    return Ok(true);
                }
            }
        }
        self.too_few.insert(key, left as u8);
        Ok(false)
    }
}
