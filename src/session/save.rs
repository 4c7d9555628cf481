use serde::{Deserialize, Serialize};
use sternhalma_rules::{Game, Stakes};

use super::{Page, Stored, Table};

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
}

impl Stored for Save {}

impl Save {
    /// The game at `table`, last played at `played_at`.
    pub fn of(table: &Table, played_at: u64, begun_here: bool) -> Self {
        let redo = table.undone.iter().rev().map(ToString::to_string).collect();
        let in_progress = table.is_in_progress();
        Self { version: Self::VERSION, link: table.link(), redo, played_at, in_progress, begun_here }
    }

    /// Replays the game. Nothing if it is damaged.
    pub fn table(&self) -> Option<Table> {
        let Page::Game(mut table) = Page::parse(&self.link) else { return None };
        let ahead = Game::replay_for(Stakes::Places, *table.position(), &self.redo).ok()?;
        table.undone = ahead.turns().rev().map(|(_, route)| route.clone()).collect();
        Some(*table)
    }

    /// Whether both hold the same players and moves, whenever they were stored.
    pub fn holds_same_game(&self, other: &Self) -> bool {
        self.link == other.link && self.redo == other.redo
    }
}
