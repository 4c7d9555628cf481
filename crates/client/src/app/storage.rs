//! What is stored under which key. Nothing that cannot be read is ever written over.

use sternhalma_protocol::RoomId;

use super::device::Device;
use crate::formats::{StorageFault, Stored, Unreadable};

pub const SETTINGS_KEY: &str = "sternhalma.settings";
pub const IDENTITY_KEY: &str = "sternhalma.identity";
pub const PROGRESS_KEY: &str = "sternhalma.progress";
pub const LADDER_KEY: &str = "sternhalma.ladder";
pub const REVIEWS_KEY: &str = "sternhalma.reviews";
/// `assets/language.js` reads and writes it.
pub const LANGUAGE_KEY: &str = "sternhalma.language";
/// Holds the key of the game that was showing last. Its version is in its name.
pub const OPEN_KEY: &str = "sternhalma.open.1";
pub const GAME_PREFIX: &str = "sternhalma.game.";
pub const ROOM_PREFIX: &str = "sternhalma.room.";
pub const DRAFTS_PREFIX: &str = "sternhalma.drafts.";
/// The secret for one room, where that is not the device's own.
pub const SEAT_PREFIX: &str = "sternhalma.seat.";
/// Where something damaged goes when its own key is needed again.
pub const KEPT_PREFIX: &str = "sternhalma.kept.";

/// Names one game on this device. Each has its own key, so opening one never overwrites another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameId {
    /// A game on this device alone.
    Local(String),
    /// This device's copy of a room.
    Room(RoomId),
}

impl GameId {
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Local(id) => format!("{GAME_PREFIX}{id}"),
            Self::Room(id) => format!("{ROOM_PREFIX}{id}"),
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let room = || key.strip_prefix(ROOM_PREFIX)?.parse().ok().map(Self::Room);
        key.strip_prefix(GAME_PREFIX).map(|id| Self::Local(id.to_owned())).or_else(room)
    }

    pub(super) fn fresh(device: &dyn Device) -> Self {
        Self::Local(format!("{:x}-{:x}", device.now_ms(), device.seed()))
    }
}

/// Nothing if it is missing or cannot be read.
pub fn load<T: Stored>(device: &dyn Device, key: &str) -> Option<T> {
    T::from_json(&device.storage().read(key)?).ok()
}

pub fn store<T: Stored>(device: &dyn Device, key: &str, value: &T) -> Result<(), StorageFault> {
    let storage = device.storage();
    if let Some(json) = storage.read(key) {
        match T::from_json(&json) {
            Ok(_) => {}
            Err(Unreadable::Newer) => return Err(StorageFault::Newer),
            Err(Unreadable::Damaged) => storage.write(&format!("{KEPT_PREFIX}{}.{key}", device.now_ms()), &json)?,
        }
    }
    storage.write(key, &value.to_json())
}
