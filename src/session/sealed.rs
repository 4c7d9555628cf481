//! Why a game goes on although a target can take no more marbles.

use sternhalma_rules::{HoleSet, Seat, TURNS_EACH};

use super::{Table, grammar::join_with_and};

impl Table {
    /// The whole story, while a target is full but for sealed holes and the game goes on.
    pub fn sealed_notice(&self) -> Option<String> {
        let (seat, position) = (self.sealed_out()?, self.position());
        let target = self.seating().target(seat).holes();
        let is_blocker = |&other: &Seat| other != seat && !(position.marbles(other) & target).is_empty();
        let blockers: Vec<String> =
            self.seating().seats().filter(is_blocker).map(|other| self.possessive(other)).collect();
        let (holes, they_are) = match position.sealed_holes(seat).len() {
            1 => ("a hole".to_owned(), "it is"),
            count => (format!("{count} holes"), "they are"),
        };
        let (prize, decision) = if self.is_for_places() { ("finishes", "take the places") } else { ("wins", "win") };
        Some(format!(
            "Nothing can reach {holes} in {} target, behind {} marbles, so it is not full. Unless {they_are} opened \
             and filled, or someone else {prize}, the most marbles in {decision} after {TURNS_EACH} turns each.",
            self.possessive(seat),
            join_with_and(&blockers),
        ))
    }

    /// The first seat that only sealed holes keep from finishing.
    pub fn sealed_out(&self) -> Option<Seat> {
        self.racing().find(|&seat| !self.is_over() && self.position().is_full_but_for_sealed_holes(seat))
    }

    /// The sealed holes of targets that are otherwise full.
    pub(super) fn decisive_seals(&self) -> HoleSet {
        let position = self.position();
        let seats = self.seating().seats().filter(|&seat| position.is_full_but_for_sealed_holes(seat));
        seats.fold(HoleSet::EMPTY, |holes, seat| holes | position.sealed_holes(seat))
    }
}
