//! Forward pruning: two ways in which a search keeps to few moves.

use std::sync::LazyLock;

use sternhalma_rules::{Hole, HoleSet, Move, Point, Position};

use crate::Score;

const MAX_MOVES: usize = 8;

/// By target and hole, the holes that are no further from the target's tip.
static ONWARD: LazyLock<[Vec<HoleSet>; 6]> = LazyLock::new(|| {
    let onward = |from: Hole, tip: Hole| Hole::all().filter(|to| to.distance(tip) <= from.distance(tip)).collect();
    Point::ALL.map(|target| Hole::all().map(|from| onward(from, target.tip())).collect())
});

/// For a marble of the mover, the holes that are no step back.
#[inline]
pub fn onward(position: &Position) -> impl Fn(Hole) -> HoleSet + use<> {
    let onward = &ONWARD[position.players().target(position.to_move()) as usize];
    move |from| onward[from.index()]
}

/// The best few of the moves offered, or a pass if there was none.
#[derive(Clone, Copy)]
pub struct Shortlist {
    moves: [(Score, Move); MAX_MOVES],
    length: usize,
}

impl Shortlist {
    /// Keeps `length` moves: one at least, and eight at most.
    #[inline]
    pub fn new(length: usize) -> Self {
        Self { moves: [(Score::MIN, Move::Pass); MAX_MOVES], length: length.clamp(1, MAX_MOVES) }
    }

    /// Of equal moves, the first stays ahead.
    #[inline]
    pub fn offer(&mut self, play: Move, worth: Score) {
        let mut place = self.length - 1;
        if worth > self.moves[place].0 {
            while place > 0 && worth > self.moves[place - 1].0 {
                self.moves[place] = self.moves[place - 1];
                place -= 1;
            }
            self.moves[place] = (worth, play);
        }
    }

    /// The move of the greatest worth.
    #[inline]
    pub const fn best(&self) -> Move {
        self.moves[0].1
    }

    /// The best move, then those that fall short of it by less than `gap`.
    #[inline]
    pub fn within(self, gap: Score) -> impl Iterator<Item = Move> {
        let least = self.moves[0].0.saturating_sub(gap);
        let count = 1 + self.moves[1..].iter().take_while(|&&(worth, _)| worth > least).count();
        self.moves.into_iter().take(count).map(|(_, play)| play)
    }
}
