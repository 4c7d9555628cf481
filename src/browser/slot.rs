//! Where one game is stored.

use sternhalma_protocol::RoomId;

use super::{
    now_ms, random,
    storage::{self, GAME_PREFIX, ROOM_PREFIX},
};
use crate::session::{Save, StorageFault, Stored, Table};

/// Names one game on this device. Each has its own key, so opening one never overwrites another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameId {
    Local(String),
    Room(RoomId),
}

impl GameId {
    pub fn key(&self) -> String {
        match self {
            Self::Local(id) => format!("{GAME_PREFIX}{id}"),
            Self::Room(id) => format!("{ROOM_PREFIX}{id}"),
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let room = || key.strip_prefix(ROOM_PREFIX)?.parse().ok().map(Self::Room);
        key.strip_prefix(GAME_PREFIX).map(|id| Self::Local(id.to_owned())).or_else(room)
    }

    fn fresh() -> Self {
        Self::Local(format!("{:x}-{:x}", now_ms(), random()))
    }
}

/// One tab's hold on a stored game.
#[derive(Clone)]
pub struct Slot {
    pub id: GameId,
    begun_here: bool,
    /// What this tab last read or wrote there.
    known: Option<Save>,
}

impl Slot {
    /// A place for `table`, which is not stored yet.
    pub fn fresh(table: &Table) -> Self {
        Self { id: GameId::fresh(), begun_here: table.is_new(), known: None }
    }

    /// The place that holds exactly this game already, as when a closed tab is opened again, or else a fresh one.
    pub fn for_link(table: &Table) -> Self {
        let linked = Save::of(table, 0, false);
        let holding = |key: String| {
            let id = GameId::from_key(&key).filter(|_| linked.in_progress && key.starts_with(GAME_PREFIX))?;
            let save = storage::load(&key).filter(|save: &Save| save.holds_same_game(&linked))?;
            Some(Self { id, begun_here: save.begun_here, known: Some(save) })
        };
        storage::keys().into_iter().find_map(holding).unwrap_or_else(|| Self::fresh(table))
    }

    pub fn load(id: GameId) -> Option<(Self, Table)> {
        let save: Save = storage::load(&id.key())?;
        let table = save.table()?;
        Some((Self { id, begun_here: save.begun_here, known: Some(save) }, table))
    }

    /// If anything else has written to this slot, such as another tab, the game moves to a new one.
    pub fn store(&mut self, table: &Table) -> Result<(), StorageFault> {
        let is_known = |json: String| {
            let found = Save::from_json(&json).ok();
            found.zip(self.known.as_ref()).is_some_and(|(found, known)| found.holds_same_game(known))
        };
        if !storage::read(&self.id.key()).is_none_or(is_known) {
            self.id = GameId::fresh();
        }
        let mut save = Save::of(table, now_ms(), self.begun_here);
        // A game that was opened by its link does not know what help it had.
        save.aids = self.known.as_ref().map_or(save.aids, |known| save.aids.and(known.aids));
        storage::write(&self.id.key(), &save.to_json())?;
        self.known = Some(save);
        Ok(())
    }
}
