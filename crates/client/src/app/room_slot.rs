//! This device's secret, and its copy of each room.

use sternhalma_protocol::{RoomId, Secret};

use super::{
    device::Device,
    storage::{self, DRAFTS_PREFIX, GameId, IDENTITY_KEY},
};
use crate::{
    formats::StorageFault,
    room::{Identity, Room, RoomCopy, StoredDrafts},
};

/// The stored secret, or else `fresh`, which is stored before anything can use it. With it comes whether it will last.
pub fn secret(fresh: Secret, device: &dyn Device) -> (Secret, Result<(), StorageFault>) {
    match storage::load::<Identity>(device, IDENTITY_KEY) {
        Some(identity) => (identity.secret, Ok(())),
        None => (fresh, storage::store(device, IDENTITY_KEY, &Identity::new(fresh))),
    }
}

pub fn forget_drafts(room: RoomId, device: &dyn Device) {
    if storage::load::<StoredDrafts>(device, &drafts_key(room)).is_some() {
        device.storage().remove(&drafts_key(room));
    }
}

fn drafts_key(room: RoomId) -> String {
    format!("{DRAFTS_PREFIX}{room}")
}

/// One tab's hold on a stored room.
#[derive(Clone, Debug, Default)]
pub struct RoomSlot {
    /// The drafts that this tab last read or wrote. Any others are another tab's.
    own_drafts: Option<StoredDrafts>,
    /// The same for the length of the log.
    own_length: usize,
}

impl RoomSlot {
    pub fn load(id: RoomId, device: &dyn Device) -> (Self, Room) {
        let copy: Option<RoomCopy> = storage::load(device, &GameId::Room(id).key());
        let own_drafts: Option<StoredDrafts> = storage::load(device, &drafts_key(id));
        let drafts = own_drafts.clone().map(|stored| stored.drafts).unwrap_or_default();
        (Self { own_drafts, own_length: copy.as_ref().map_or(0, RoomCopy::length) }, Room::resume(id, copy, drafts))
    }

    /// The log goes first, so that a confirmed draft is always in one or the other.
    pub fn store(&mut self, room: &Room, device: &dyn Device) -> Result<(), StorageFault> {
        let stored_log = self.store_log(room, device);
        let (key, drafts) = (drafts_key(room.id()), StoredDrafts::of(room));
        let stored_drafts = drafts.as_ref().map_or(Ok(()), |drafts| storage::store(device, &key, drafts));
        if drafts.is_none() && self.own_drafts.is_some() && storage::load(device, &key) == self.own_drafts {
            device.storage().remove(&key);
        }
        self.own_drafts = drafts;
        stored_log.and(stored_drafts)
    }

    /// A tab that has fallen behind leaves the longer log of another in place.
    fn store_log(&mut self, room: &Room, device: &dyn Device) -> Result<(), StorageFault> {
        let Some(copy) = RoomCopy::of(room, device.now_ms()) else { return Ok(()) };
        let key = GameId::Room(room.id()).key();
        let stored_length = storage::load(device, &key).as_ref().map_or(0, RoomCopy::length);
        if stored_length <= self.own_length.max(copy.length()) {
            storage::store(device, &key, &copy)?;
            self.own_length = copy.length();
        }
        Ok(())
    }
}
