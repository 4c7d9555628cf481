//! When a game is over, and who has won it.

use crate::{Ending, HouseRule, Outcome, Position, Seat};

impl Position {
    /// Judges every seat that is still racing, since anyone's move can fill anyone's target.
    pub(crate) fn find_outcome(&self) -> Option<Outcome> {
        let filled = self.won_by(Ending::Filled, |seat| self.has_filled_target(seat));
        if filled.is_some() || !self.is_at_limit() {
            return filled;
        }
        self.outcome_by_marbles_in(Ending::TurnLimit)
    }

    pub(crate) fn outcome_by_marbles_in(&self, ending: Ending) -> Option<Outcome> {
        let most = self.unfinished_seats().map(|seat| self.marbles_in(seat)).max()?;
        self.won_by(ending, |seat| self.marbles_in(seat) == most)
    }

    fn has_filled_target(&self, seat: Seat) -> bool {
        let target = self.players().target(seat).holes();
        let is_full = (target - self.occupied()).is_empty();
        is_full && !(target & self.marbles(seat)).is_empty()
            || self.rules().contains(HouseRule::SealedHoles) && self.is_full_but_for_sealed_holes(seat)
    }

    fn won_by(&self, ending: Ending, wins: impl Fn(Seat) -> bool) -> Option<Outcome> {
        Outcome::new(self.unfinished_seats().filter(|&seat| wins(seat)).collect(), ending)
    }
}
