use serde::{Deserialize, Serialize};

use super::{Aids, Page, Stored, Table};

/// A game as this device keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    link: String,
    /// The moves that were taken back, in the order they were played.
    redo: Vec<String>,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Lets the unfinished games be listed without replaying every other.
    pub in_progress: bool,
    /// Whether it was played here from the first move, and so counts in the player's tally.
    pub begun_here: bool,
    /// The help that was taken.
    #[serde(default)]
    pub aids: Aids,
}

impl Stored for Save {}

impl Save {
    /// The game at `table`, last played at `played_at`.
    pub fn of(table: &Table, played_at: u64, begun_here: bool) -> Self {
        let redo = table.undone.iter().rev().map(ToString::to_string).collect();
        let in_progress = table.is_in_progress();
        Self { version: Self::VERSION, link: table.link(), redo, played_at, in_progress, begun_here, aids: table.aids }
    }

    /// Replays the game. Nothing if it is damaged.
    pub fn table(&self) -> Option<Table> {
        let Page::Game(mut table) = Page::parse(&self.link) else { return None };
        let mut ahead = table.game.clone();
        for text in &self.redo {
            ahead.play_on();
            table.undone.push(ahead.play(&text.parse().ok()?).ok()?.clone());
        }
        table.undone.reverse();
        table.aids = self.aids;
        Some(*table)
    }

    /// Whether both hold the same players and moves, whenever they were stored.
    pub fn holds_same_game(&self, other: &Self) -> bool {
        self.link == other.link && self.redo == other.redo
    }
}
