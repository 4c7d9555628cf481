//! `localStorage`, which can be missing, blocked or full. Nothing in it that cannot be read is ever written over.

use leptos::prelude::window;
use web_sys::Storage;

use super::now_ms;
use crate::session::{StorageFault, Stored, Unreadable};

pub const SETTINGS_KEY: &str = "sternhalma.settings";
pub const IDENTITY_KEY: &str = "sternhalma.identity";
pub const PROGRESS_KEY: &str = "sternhalma.progress";
/// Holds the key of the game that was showing last. Its version is in its name.
pub const OPEN_KEY: &str = "sternhalma.open.1";
pub const GAME_PREFIX: &str = "sternhalma.game.";
pub const ROOM_PREFIX: &str = "sternhalma.room.";
pub const DRAFTS_PREFIX: &str = "sternhalma.drafts.";
/// Where something damaged goes when its own key is needed again.
pub const KEPT_PREFIX: &str = "sternhalma.kept.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn is_blocked() -> bool {
    storage().is_none()
}

pub fn keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn write(key: &str, text: &str) -> Result<(), StorageFault> {
    storage().ok_or(StorageFault::Blocked)?.set_item(key, text).map_err(|_| StorageFault::Full)
}

pub fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(key));
}

/// Nothing if it is missing or cannot be read.
pub fn load<T: Stored>(key: &str) -> Option<T> {
    T::from_json(&read(key)?).ok()
}

pub fn store<T: Stored>(key: &str, value: &T) -> Result<(), StorageFault> {
    make_way(key, |json| T::from_json(json).err())?;
    write(key, &value.to_json())
}

fn make_way(key: &str, fault_in: fn(&str) -> Option<Unreadable>) -> Result<(), StorageFault> {
    let Some(json) = read(key) else { return Ok(()) };
    match fault_in(&json) {
        None => Ok(()),
        Some(Unreadable::Newer) => Err(StorageFault::Newer),
        Some(Unreadable::Damaged) => write(&format!("{KEPT_PREFIX}{}.{key}", now_ms()), &json),
    }
}
