use sternhalma_ai::Level;

use super::{Control, Table};

/// One person's finished games against one level of computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Among several computers, the strongest.
    pub level: Level,
    /// Alone or shared.
    pub won: usize,
    /// The rest.
    pub lost: usize,
}

impl Tally {
    /// For each level. Games that are not won yet, or that have another number of people than one, do not count.
    pub fn of(tables: &[&Table]) -> [Self; 3] {
        let results: Vec<(Level, bool)> = tables.iter().filter_map(|table| result(table)).collect();
        let count = |wanted: (Level, bool)| results.iter().filter(|&&result| result == wanted).count();
        Level::ALL.map(|level| Self { level, won: count((level, true)), lost: count((level, false)) })
    }
}

fn result(table: &Table) -> Option<(Level, bool)> {
    let person = table.humans().next().filter(|&seat| table.is_lone_human(seat) && table.is_won())?;
    let strongest = Level::ALL.into_iter().rfind(|&level| table.has(Control::Computer(level)))?;
    Some((strongest, table.winners().contains(&person)))
}
