use std::fmt::Write;

use sternhalma_rules::{Hole, HoleSet};

use crate::session::{Session, grammar::counted};

impl Session {
    /// Like "m5, empty, landing, 2 steps forward", in the order of the holes.
    pub(in crate::session) fn hole_names(&self) -> Vec<String> {
        let (table, from) = (&self.table, self.path.first().copied());
        let landings = from.map_or(HoleSet::EMPTY, |from| table.landings_from(from));
        let name = |hole: Hole| {
            let mut name = match table.position().owner(hole) {
                Some(owner) => format!("{hole}, {} marble", table.possessive(owner)),
                None => format!("{hole}, empty"),
            };
            match from {
                Some(from) if from == hole => name.push_str(", picked"),
                Some(from) if landings.contains(hole) => {
                    let role = if self.path.last() == Some(&hole) { "chosen" } else { "landing" };
                    let _ = write!(name, ", {role}, {}", progress(table.advance(from, hole)));
                }
                _ => {}
            }
            for seat in table.seating().seats().filter(|&seat| table.seating().target(seat).holes().contains(hole)) {
                let _ = write!(name, ", in {} target", table.possessive(seat));
            }
            name
        };
        Hole::all().map(name).collect()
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
