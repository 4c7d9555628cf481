use sternhalma_ai::Level;

use super::{Control, Table};

/// One person's finished games against one level of computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Among several computers, the strongest.
    pub level: Level,
    /// Alone or shared.
    pub won: usize,
    /// Of those, the games with a hint or an undo.
    pub won_with_help: usize,
    /// The games that were not won.
    pub lost: usize,
}

impl Tally {
    /// For each level. Games that are not won yet, or that have another number of people than one, do not count.
    pub fn of(tables: &[&Table]) -> [Self; 3] {
        Level::ALL.map(|level| {
            let games = |is_won: bool| tables.iter().filter(move |table| result(table) == Some((level, is_won)));
            let won_with_help = games(true).filter(|table| table.aids.label().is_some()).count();
            Self { level, won: games(true).count(), won_with_help, lost: games(false).count() }
        })
    }
}

fn result(table: &Table) -> Option<(Level, bool)> {
    let person = table.humans().next().filter(|&seat| table.is_lone_human(seat) && table.is_won())?;
    let strongest = Level::ALL.into_iter().rfind(|&level| table.has(Control::Computer(level)))?;
    Some((strongest, table.winners().contains(&person)))
}
