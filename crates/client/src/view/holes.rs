use sternhalma_rules::{Hole, Position, Seat};

use super::{argument::Person, message::Message};
use crate::game::race;

/// What there is to say about one hole. It is cheap to make and compare, so that few need be put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoleFacts {
    /// Which hole.
    pub hole: Hole,
    owner: Option<Seat>,
    target_of: Option<Seat>,
    role: Option<Role>,
    /// How many steps a move that ends here gains.
    advance: Option<i8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Sealed,
    MustMove,
    Picked,
    Chosen,
    Landing,
}

impl HoleFacts {
    pub(super) fn plain(hole: Hole, owner: Option<Seat>, is_picked: bool) -> Self {
        Self { hole, owner, target_of: None, role: is_picked.then_some(Role::Picked), advance: None }
    }

    /// In the order of the holes, with `path` in hand.
    pub(super) fn all(position: &Position, path: &[Hole]) -> Vec<Self> {
        let mut facts: Vec<Self> = Hole::all().map(|hole| Self::plain(hole, position.owner(hole), false)).collect();
        for seat in position.players().seats() {
            for hole in position.setup().target(seat).iter() {
                facts[hole.index()].target_of = Some(seat);
            }
        }
        for hole in race::decisive_seals(position).iter() {
            facts[hole.index()].role = Some(Role::Sealed);
        }
        for hole in position.must_leave_home().iter() {
            facts[hole.index()].role = Some(Role::MustMove);
        }
        if let Some(&from) = path.first() {
            facts[from.index()].role = Some(Role::Picked);
            for to in race::landings(position, from).iter() {
                facts[to.index()].role = Some(if path.last() == Some(&to) { Role::Chosen } else { Role::Landing });
                facts[to.index()].advance = Some(race::advance(position, from, to));
            }
        }
        facts
    }

    /// Like "m5, empty, landing, 2 steps forward". `players` has one for each seat.
    pub fn name(self, players: &[Person]) -> Message {
        let player = |seat: Seat| players.get(seat.index()).cloned();
        let content = self.owner.and_then(player).map_or(Message::HoleEmpty, |owner| Message::HoleMarble { owner });
        let role = self.role.map(|role| match role {
            Role::Sealed => Message::HoleSealed,
            Role::MustMove => Message::HoleMustMove,
            Role::Picked => Message::HolePicked,
            Role::Chosen => Message::HoleChosen,
            Role::Landing => Message::HoleLanding,
        });
        let advance = self.advance.map(|steps| match steps {
            0 => Message::HoleSideways,
            1.. => Message::HoleForward { steps },
            ..0 => Message::HoleBackward { steps: -steps },
        });
        let target = self.target_of.and_then(player).map(|owner| Message::HoleInTarget { owner });
        Message::with_commas(
            [Message::verbatim(&self.hole), content].into_iter().chain(role).chain(advance).chain(target),
        )
    }

    /// Stops telling whether the picked marble can land there.
    pub(super) fn hide_landing(&mut self) {
        if self.advance.take().is_some() {
            self.role = None;
        }
    }
}
