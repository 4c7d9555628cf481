use std::fmt::Write;

use sternhalma_rules::{Hole, Seat};

use crate::session::{Session, grammar::counted};

/// What there is to say about one hole. It is cheap to make and compare, so that few need be put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoleFacts {
    /// Which hole.
    pub hole: Hole,
    owner: Option<Seat>,
    target_of: Option<Seat>,
    role: Option<&'static str>,
    /// How many steps a move that ends here gains.
    advance: Option<i8>,
}

impl HoleFacts {
    /// Like "m5, empty, landing, 2 steps forward". `owners` has "your" or "Ann’s" for each seat.
    pub fn name(self, owners: &[String]) -> String {
        let whose = |seat: Seat| owners.get(seat.index()).map_or("", String::as_str);
        let mut name = match self.owner {
            Some(owner) => format!("{}, {} marble", self.hole, whose(owner)),
            None => format!("{}, empty", self.hole),
        };
        let target = self.target_of.map(|seat| format!("in {} target", whose(seat)));
        for part in [self.role.map(str::to_owned), self.advance.map(progress), target].into_iter().flatten() {
            let _ = write!(name, ", {part}");
        }
        name
    }

    /// The same, without telling whether the picked marble can land there.
    pub(in crate::session) fn discreet(self) -> Self {
        Self { role: self.role.filter(|_| self.advance.is_none()), advance: None, ..self }
    }
}

impl Session {
    /// In the order of the holes.
    pub(in crate::session) fn hole_facts(&self) -> Vec<HoleFacts> {
        let table = &self.table;
        let plain = |hole: Hole| HoleFacts { hole, owner: None, target_of: None, role: None, advance: None };
        let mut facts: Vec<HoleFacts> = Hole::all().map(plain).collect();
        for seat in table.seating().seats() {
            table.position().marbles(seat).iter().for_each(|hole| facts[hole.index()].owner = Some(seat));
            table.seating().target(seat).holes().iter().for_each(|hole| facts[hole.index()].target_of = Some(seat));
        }
        table.decisive_seals().iter().for_each(|hole| facts[hole.index()].role = Some("sealed"));
        if let Some(&from) = self.path.first() {
            facts[from.index()].role = Some("picked");
            for to in table.landings_from(from).iter() {
                facts[to.index()].role = Some(if self.path.last() == Some(&to) { "chosen" } else { "landing" });
                facts[to.index()].advance = Some(table.advance(from, to));
            }
        }
        facts
    }
}

fn progress(advance: i8) -> String {
    let steps = counted(advance.unsigned_abs().into(), "step");
    match advance {
        0 => "sideways".to_owned(),
        1.. => steps + " forward",
        ..0 => steps + " back",
    }
}
