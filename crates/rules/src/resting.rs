//! The two house rules that say where a move may end.

use crate::{Hole, HoleSet, HouseRule, Point, Position};

impl Position {
    /// The holes on which `rule` would not let the mover's marble on `from` come to rest.
    pub(crate) fn barred_by(&self, rule: HouseRule, from: Hole) -> HoleSet {
        let target = self.players().target(self.to_move());
        match rule {
            HouseRule::NoResting => {
                let sides = Point::ALL.into_iter().filter(|&point| point != target && point != target.opposite());
                sides.fold(HoleSet::EMPTY, |holes, side| holes | side.holes())
            }
            HouseRule::StayInTarget if target.holes().contains(from) => HoleSet::ALL - target.holes(),
            _ => HoleSet::EMPTY,
        }
    }
}
