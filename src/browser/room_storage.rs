//! This device's secret, and its copy of each room.

use sternhalma_protocol::{RoomId, Secret};

use super::{
    GameId, now_ms,
    storage::{self, DRAFTS_PREFIX, IDENTITY_KEY},
};
use crate::session::{Identity, Room, RoomCopy, StorageFault, StoredDrafts};

/// The stored secret, or else `fresh`, which is stored before anything can use it. With it comes whether it will last.
pub fn secret(fresh: Secret) -> (Secret, Result<(), StorageFault>) {
    match storage::load::<Identity>(IDENTITY_KEY) {
        Some(identity) => (identity.secret, Ok(())),
        None => (fresh, storage::store(IDENTITY_KEY, &Identity::new(fresh))),
    }
}

pub fn forget_drafts(room: RoomId) {
    if storage::load::<StoredDrafts>(&drafts_key(room)).is_some() {
        storage::remove(&drafts_key(room));
    }
}

fn drafts_key(room: RoomId) -> String {
    format!("{DRAFTS_PREFIX}{room}")
}

/// One tab's hold on a stored room.
#[derive(Default)]
pub struct RoomSlot {
    /// The drafts that this tab last read or wrote. Any others are another tab's.
    own_drafts: Option<StoredDrafts>,
    /// The same for the length of the log.
    own_length: usize,
}

impl RoomSlot {
    pub fn load(id: RoomId) -> (Self, Room) {
        let copy: Option<RoomCopy> = storage::load(&GameId::Room(id).key());
        let slot =
            Self { own_drafts: storage::load(&drafts_key(id)), own_length: copy.as_ref().map_or(0, RoomCopy::length) };
        let drafts = slot.own_drafts.clone().map(|stored| stored.drafts).unwrap_or_default();
        (slot, Room::resume(id, copy, drafts))
    }

    /// The log goes first, so that a confirmed draft is always in one or the other.
    pub fn store(&mut self, room: &Room) -> Result<(), StorageFault> {
        let stored_log = RoomCopy::of(room, now_ms()).map_or(Ok(()), |copy| self.store_log(room.id(), &copy));
        let (key, drafts) = (drafts_key(room.id()), StoredDrafts::of(room));
        let stored_drafts = drafts.as_ref().map_or(Ok(()), |drafts| storage::store(&key, drafts));
        if drafts.is_none() && self.own_drafts.is_some() && storage::load(&key) == self.own_drafts {
            storage::remove(&key);
        }
        self.own_drafts = drafts;
        stored_log.and(stored_drafts)
    }

    /// A tab that has fallen behind leaves the longer log of another in place.
    fn store_log(&mut self, id: RoomId, copy: &RoomCopy) -> Result<(), StorageFault> {
        let key = GameId::Room(id).key();
        let stored_length = storage::load(&key).as_ref().map_or(0, RoomCopy::length);
        if stored_length <= self.own_length.max(copy.length()) {
            storage::store(&key, copy)?;
            self.own_length = copy.length();
        }
        Ok(())
    }
}
