//! Settings and games in `localStorage`, which can be missing, blocked or full.

use std::cmp::Reverse;

use leptos::prelude::window;
use sternhalma_protocol::RoomId;
use web_sys::Storage;

use super::{now_ms, random, room_storage};
use crate::session::{Room, Save, Settings, Table};

const SETTINGS_KEY: &str = "sternhalma.settings";
const GAME_PREFIX: &str = "sternhalma.game.";
const ROOM_PREFIX: &str = "sternhalma.room.";

/// Names one game on this device. Each has its own key, so opening one never overwrites another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameId {
    Local(String),
    Room(RoomId),
}

impl GameId {
    pub(super) fn key(&self) -> String {
        match self {
            Self::Local(id) => format!("{GAME_PREFIX}{id}"),
            Self::Room(id) => format!("{ROOM_PREFIX}{id}"),
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let room = || key.strip_prefix(ROOM_PREFIX)?.parse().ok().map(Self::Room);
        key.strip_prefix(GAME_PREFIX).map(|id| Self::Local(id.to_owned())).or_else(room)
    }
}

#[derive(Clone)]
pub struct SavedGame {
    pub id: GameId,
    pub table: Table,
    pub played_at: u64,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(super) fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub(super) fn write(key: &str, json: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, json).is_ok())
}

pub(super) fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(key));
}

pub fn load_settings() -> Settings {
    read(SETTINGS_KEY).and_then(|json| Settings::from_json(&json)).unwrap_or_default()
}

pub fn store_settings(settings: &Settings) {
    write(SETTINGS_KEY, &settings.to_json());
}

/// One tab's hold on a stored game.
#[derive(Clone)]
pub struct Slot {
    pub id: GameId,
    /// What this tab last read or wrote there.
    known: Option<Save>,
}

impl Slot {
    pub fn fresh() -> Self {
        Self { id: GameId::Local(format!("{:x}-{:x}", now_ms(), random())), known: None }
    }

    pub fn load(id: GameId) -> Option<(Self, Table)> {
        let save = Save::from_json(&read(&id.key())?)?;
        let table = save.table()?;
        Some((Self { id, known: Some(save) }, table))
    }

    /// Whether it worked. If another tab has played on in this slot, the game moves to a new one.
    pub fn store(&mut self, table: &Table) -> bool {
        let is_known = |json: String| {
            Save::from_json(&json).zip(self.known.as_ref()).is_some_and(|(found, known)| found.holds_same_game(known))
        };
        if !read(&self.id.key()).is_none_or(is_known) {
            *self = Self::fresh();
        }
        let save = Save::of(table, now_ms());
        let is_stored = write(&self.id.key(), &save.to_json());
        if is_stored {
            self.known = Some(save);
        }
        is_stored
    }
}

pub fn discard_game(id: &GameId) {
    remove(&id.key());
    if let &GameId::Room(room) = id {
        room_storage::forget_drafts(room);
    }
}

/// The latest first. A save that cannot be read is left out, and left alone.
pub fn unfinished_games() -> Vec<SavedGame> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let games = keys.filter_map(|key| {
        let id = GameId::from_key(&key)?;
        let (played_at, table) = if let GameId::Room(room) = id {
            let copy = room_storage::copy(room).filter(|copy| copy.in_progress)?;
            (copy.played_at, Room::resume(room, Some(copy), Vec::new()).confirmed()?.clone())
        } else {
            let save = Save::from_json(&read(&key)?).filter(|save| save.in_progress)?;
            (save.played_at, save.table()?)
        };
        Some(SavedGame { id, table, played_at })
    });
    let mut games: Vec<SavedGame> = games.collect();
    games.sort_unstable_by_key(|game| Reverse(game.played_at));
    games
}
