//! Jumps, one at a time. `reach` is much faster, but knows only short ones and keeps no routes.

use crate::{Hole, HoleSet, HouseRule, HouseRules, direction::Direction};

/// The board as one marble finds it. Its own hole counts as empty.
#[derive(Clone, Copy)]
pub(crate) struct Jumps {
    pub others: HoleSet,
    pub are_long: bool,
}

impl Jumps {
    pub fn new(mut occupied: HoleSet, marble: Hole, rules: HouseRules) -> Self {
        occupied.remove(marble);
        Self { others: occupied, are_long: rules.contains(HouseRule::LongJumps) }
    }

    /// The holes that are one jump from `from`. Every jump can also be made backwards.
    pub fn landings(self, from: Hole) -> impl Iterator<Item = Hole> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let mut line = (1..).map_while(|steps| from.towards(direction, steps));
            let gap_before =
                line.position(|hole| self.others.contains(hole)).filter(|&gap| gap == 0 || self.are_long)?;
            line.take_while(|&hole| !self.others.contains(hole)).nth(gap_before)
        })
    }

    /// The holes that are any number of jumps from `from`.
    pub fn chains(self, from: Hole) -> HoleSet {
        let start = HoleSet::from_iter([from]);
        let (mut reached, mut newest) = (start, start);
        while !newest.is_empty() {
            newest = newest.iter().flat_map(|hole| self.landings(hole)).collect::<HoleSet>() - reached;
            reached = reached | newest;
        }
        reached - start
    }
}
