//! All that this device keeps, as "My games" lists it.

use std::cmp::Reverse;

use super::{
    GameId, room_storage,
    storage::{self, DRAFTS_PREFIX, IDENTITY_KEY, KEPT_PREFIX, PROGRESS_KEY, SETTINGS_KEY},
};
use crate::{
    session::{Identity, Room, RoomCopy, Save, Settings, Stored, StoredDrafts, Table, Unreadable},
    sorting::sorted_by_key,
};

#[derive(Clone)]
pub struct SavedGame {
    pub id: GameId,
    pub table: Table,
    pub played_at: u64,
    pub begun_here: bool,
}

/// Something that is kept although it cannot be read.
#[derive(Clone)]
pub struct Leftover {
    pub key: String,
    pub fault: Unreadable,
}

/// Which games are worth replaying.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Unfinished,
    All,
}

#[derive(Clone, Default)]
pub struct Library {
    /// The latest first.
    pub games: Vec<SavedGame>,
    pub leftovers: Vec<Leftover>,
    pub is_blocked: bool,
}

impl Library {
    pub fn survey(scope: Scope) -> Self {
        let (mut games, mut leftovers) = (Vec::new(), Vec::new());
        for key in storage::keys() {
            match examine(&key, &storage::read(&key).unwrap_or_default(), scope) {
                Ok(game) => games.extend(game),
                Err(fault) => leftovers.push(Leftover { key, fault }),
            }
        }
        let games = sorted_by_key(games, |game| Reverse(game.played_at));
        Self { games, leftovers, is_blocked: storage::is_blocked() }
    }

    /// Whether nothing has been played here yet.
    pub fn is_unused() -> bool {
        !storage::keys().iter().any(|key| key == PROGRESS_KEY || GameId::from_key(key).is_some())
    }

    pub(super) fn discard(key: &str) {
        storage::remove(key);
        if let Some(GameId::Room(room)) = GameId::from_key(key) {
            room_storage::forget_drafts(room);
        }
    }
}

impl Leftover {
    /// What it was.
    pub fn kind(&self) -> &'static str {
        let kinds = [
            (storage::GAME_PREFIX, "A game"),
            (SETTINGS_KEY, "Settings"),
            (IDENTITY_KEY, "A key to rooms"),
            (PROGRESS_KEY, "Solved puzzles"),
        ];
        kinds.into_iter().find(|(part, _)| self.key.contains(part)).map_or("A room", |(_, kind)| kind)
    }

    pub fn text(&self) -> String {
        storage::read(&self.key).unwrap_or_default()
    }
}

/// The game under `key`, if it is one within `scope`. Keys that this version does not know are none of its business.
fn examine(key: &str, json: &str, scope: Scope) -> Result<Option<SavedGame>, Unreadable> {
    let is_wanted = |in_progress: bool| in_progress || scope == Scope::All;
    match GameId::from_key(key) {
        Some(id @ GameId::Local(_)) => {
            let Some(save) = Some(Save::from_json(json)?).filter(|save| is_wanted(save.in_progress)) else {
                return Ok(None);
            };
            let (table, Save { played_at, begun_here, .. }) = (save.table().ok_or(Unreadable::Damaged)?, save);
            Ok(Some(SavedGame { id, table, played_at, begun_here }))
        }
        Some(id @ GameId::Room(room)) => {
            let Some(copy) = Some(RoomCopy::from_json(json)?).filter(|copy| is_wanted(copy.in_progress)) else {
                return Ok(None);
            };
            let played_at = copy.played_at;
            // A log that is whole, and yet opens no game, was begun by a later version.
            let table = Room::resume(room, Some(copy), Vec::new()).confirmed().cloned().ok_or(Unreadable::Newer)?;
            Ok(Some(SavedGame { id, table, played_at, begun_here: false }))
        }
        None if key == SETTINGS_KEY => Settings::from_json(json).map(|_| None),
        None if key == IDENTITY_KEY => Identity::from_json(json).map(|_| None),
        None if key.starts_with(DRAFTS_PREFIX) => StoredDrafts::from_json(json).map(|_| None),
        None if key.starts_with(KEPT_PREFIX) => Err(Unreadable::Damaged),
        None => Ok(None),
    }
}
