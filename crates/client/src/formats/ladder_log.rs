use serde::{Deserialize, Serialize};
use sternhalma_ai::Rung;

use super::stored::{Shared, Stored};

/// The ladder games that have ended on this device. The rating follows from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderLog {
    version: u32,
    /// In the order in which they ended.
    games: Vec<LadderEntry>,
}

/// One game of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderEntry {
    /// When it was begun, in milliseconds since 1970.
    pub id: u64,
    /// The opponent's number.
    pub rung: u8,
    /// The opponent's rating at the time, so that a later version's leaves the player's past as it was.
    pub opponent_rating: u16,
    /// What came of it.
    pub outcome: LadderOutcome,
}

/// What came of a ladder game, for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum LadderOutcome {
    Won,
    Drawn,
    Lost,
    Unrated,
}

impl Stored for LadderLog {
    fn is_sound(&self) -> bool {
        self.games.iter().all(|game| Rung::new(game.rung).is_some())
    }
}

impl Default for LadderLog {
    fn default() -> Self {
        Self { version: Self::VERSION, games: Vec::new() }
    }
}

impl Shared for LadderLog {
    fn rebased(&self, seen: &Self, stored: &Self) -> Self {
        let mut merged = stored.clone();
        for &game in self.games.iter().skip(seen.games.len()) {
            merged.add(game);
        }
        merged
    }
}

impl LadderLog {
    /// In the order in which they ended.
    pub fn games(&self) -> &[LadderEntry] {
        &self.games
    }

    /// Whether the game with this id has ended.
    pub fn has(&self, id: u64) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    /// Takes in another device's games. They are put in the order they were played, on which the rating depends.
    pub(crate) fn merge(&mut self, other: &Self) {
        for &game in &other.games {
            if !self.has(game.id) {
                let earlier = self.games.iter().rposition(|own| own.id < game.id);
                self.games.insert(earlier.map_or(0, |earlier| earlier + 1), game);
            }
        }
    }

    /// Only a game's first outcome counts, however many tabs have played it.
    pub fn add(&mut self, game: LadderEntry) {
        if !self.has(game.id) {
            self.games.push(game);
        }
    }
}
