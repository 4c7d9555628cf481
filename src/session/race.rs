//! How far the marbles have to go, in steps.

use std::cmp::Reverse;

use sternhalma_rules::{Hole, HoleSet, Seat};

use super::Table;
use crate::sorting::sorted_by_key;

impl Table {
    /// How many single steps would fill `seat`'s target, with nothing in the way and nothing to jump.
    pub(super) fn steps_to_go(&self, seat: Seat) -> usize {
        let total = |holes: HoleSet| holes.iter().map(|hole| usize::from(self.steps_to_tip(seat, hole))).sum::<usize>();
        total(self.position().marbles(seat)) - total(self.seating().target(seat).holes())
    }

    /// How many steps nearer to its target the mover's marble gets.
    pub(super) fn advance(&self, from: Hole, to: Hole) -> i8 {
        let mover = self.position().to_move();
        self.steps_to_tip(mover, from) as i8 - self.steps_to_tip(mover, to) as i8
    }

    /// Where the mover's marble on `from` can land, with the longest advance first.
    pub(super) fn best_landings(&self, from: Hole) -> Vec<Hole> {
        sorted_by_key(self.landings_from(from).iter(), |&to| (Reverse(self.advance(from, to)), to))
    }

    /// The mover's marbles that can move, with the longest advance first.
    pub(super) fn best_marbles(&self) -> Vec<Hole> {
        let best =
            |(from, landings): (Hole, HoleSet)| Some((from, landings.iter().map(|to| self.advance(from, to)).max()?));
        let marbles =
            sorted_by_key(self.position().landings().filter_map(best), |&(hole, advance)| (Reverse(advance), hole));
        marbles.into_iter().map(|(hole, _)| hole).collect()
    }

    fn steps_to_tip(&self, seat: Seat, hole: Hole) -> u8 {
        hole.distance(self.seating().target(seat).tip())
    }
}
