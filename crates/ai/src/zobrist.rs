//! Zobrist hashing, with each random number computed and not looked up.

use sternhalma_rules::{Hole, Move, Seat};

/// Tells apart the positions of one search, by what has changed since its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub u64);

impl Key {
    pub const ROOT: Self = Self(0);

    #[inline]
    pub fn after(self, mover: Seat, play: Move) -> Self {
        match play {
            Move::Marble { from, to } => Self(self.0 ^ marble(mover, from) ^ marble(mover, to)),
            Move::Pass => self,
        }
    }

    #[inline]
    pub fn past_turn(self, turn: usize) -> Self {
        Self(self.0 ^ mix(1 << 20 | turn))
    }
}

#[inline]
fn marble(owner: Seat, hole: Hole) -> u64 {
    mix(owner.index() * Hole::COUNT + hole.index() + 1)
}

#[inline]
fn mix(number: usize) -> u64 {
    let spread = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (spread ^ spread >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}
