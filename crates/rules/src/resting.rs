//! The two house rules that say where a move may end.

use crate::{Hole, HoleSet, HouseRule, Point, Position};

impl Position {
    /// The holes on which `rule` would not let the mover's marble on `from` come to rest.
    pub(crate) fn barred_by(&self, rule: HouseRule, from: Hole) -> HoleSet {
        let target = self.players().target(self.to_move());
        match rule {
            HouseRule::NoResting => Point::ALL_HOLES - target.holes() - target.opposite().holes(),
            HouseRule::StayInTarget if target.holes().contains(from) => HoleSet::ALL - target.holes(),
            _ => HoleSet::EMPTY,
        }
    }
}
