//! Why a game goes on although a target can take no more marbles.

use sternhalma_rules::{HoleSet, Seat, TURNS_EACH};

use super::{
    Table,
    grammar::{counted, join_with_and},
};

impl Table {
    /// The whole story, while a target is full but for sealed holes and the game goes on.
    pub fn sealed_notice(&self) -> Option<String> {
        let (seat, position) = (self.sealed_out()?, self.position());
        let target = self.seating().target(seat).holes();
        let is_blocker = |&other: &Seat| other != seat && !(position.marbles(other) & target).is_empty();
        let blockers: Vec<String> =
            self.seating().seats().filter(is_blocker).map(|other| self.possessive(other)).collect();
        let holes = counted(position.sealed_holes(seat).len(), "empty hole");
        let stake = if self.is_for_places() { "takes the next place" } else { "wins" };
        let whose = if self.is_lone_human(seat) { "Your".to_owned() } else { self.possessive(seat) };
        Some(format!(
            "{whose} target has {holes} that nothing can reach past {} marbles, so it is not full. If nobody fills a \
             target in {TURNS_EACH} turns each, whoever has most marbles in {stake}.",
            join_with_and(&blockers),
        ))
    }

    /// The same in a line.
    pub(super) fn sealed_reminder(&self) -> Option<String> {
        self.sealed_out().map(|_| format!("A hole is sealed, so play may run to turn {TURNS_EACH}."))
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
