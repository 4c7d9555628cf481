//! This device's copy of each room.

use std::cmp::Reverse;

use sternhalma_protocol::RoomId;

use super::{
    device::Device,
    storage::{self, DRAFTS_PREFIX, GameId},
};
use crate::{
    formats::{Save, StorageFault},
    room::{Room, RoomCopy, StoredDrafts},
};

/// A log takes ten times the room of a saved game, so only the latest finished rooms keep theirs.
const FINISHED_ROOMS_KEPT: usize = 20;

/// Those that can be read: the unfinished first, and of each kind the latest first.
pub fn copies(device: &dyn Device) -> Vec<(RoomId, RoomCopy)> {
    let read = |key: String| match GameId::from_key(&key)? {
        GameId::Room(room) => Some((room, storage::load(device, &key)?)),
        GameId::Local(_) => None,
    };
    let mut copies: Vec<(RoomId, RoomCopy)> = Vec::new();
    let rank = |copy: &RoomCopy| Reverse((copy.in_progress, copy.played_at));
    for (room, copy) in device.storage().keys().into_iter().filter_map(read) {
        copies.insert(copies.partition_point(|(_, other)| rank(other) <= rank(&copy)), (room, copy));
    }
    copies
}

/// An older finished room becomes its last game, and one that was left unfinished as a watcher goes.
/// A key to its seat stays.
pub fn retire_old_rooms(device: &dyn Device) {
    let finished = copies(device).into_iter().filter(|(_, copy)| !copy.in_progress);
    let (played, watched): (Vec<_>, Vec<_>) = finished.partition(|(_, copy)| copy.seated_as().is_some());
    for (room, copy) in [played, watched].into_iter().flat_map(|rooms| rooms.into_iter().skip(FINISHED_ROOMS_KEPT)) {
        let played_at = copy.played_at;
        let Some(game) = Room::resume(room, Some(copy), Vec::new()).confirmed().cloned() else { continue };
        let mut kept = game.on_one_device();
        (kept.resigned, kept.is_given_up, kept.aids) = (game.resigned, game.is_given_up, game.aids);
        if !kept.is_over() || storage::store(device, &retired(room).key(), &Save::of(&kept, played_at, false)).is_ok() {
            device.storage().remove(&GameId::Room(room).key());
            forget_drafts(room, device);
        }
    }
}

/// What a retired room's game is stored as.
pub fn retired(room: RoomId) -> GameId {
    GameId::Local(format!("room-{room}"))
}

pub fn forget_drafts(room: RoomId, device: &dyn Device) {
    if storage::load::<StoredDrafts>(device, &drafts_key(room)).is_some() {
        device.storage().remove(&drafts_key(room));
    }
}

pub fn drafts_key(room: RoomId) -> String {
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
    pub fn store_log(&mut self, room: &Room, device: &dyn Device) -> Result<(), StorageFault> {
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
