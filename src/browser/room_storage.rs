//! This device's secret, and its copy of each room.

use sternhalma_protocol::{RoomId, Secret};

use super::{
    GameId, now_ms,
    storage::{read, remove, write},
};
use crate::session::{Identity, Room, RoomCopy, StoredDrafts};

const IDENTITY_KEY: &str = "sternhalma.identity";

/// The stored secret, or else `fresh`, which is stored before anything can use it.
pub fn secret(fresh: Secret) -> Secret {
    let stored = read(IDENTITY_KEY).and_then(|json| Identity::from_json(&json));
    stored.map(|identity| identity.secret).unwrap_or_else(|| {
        write(IDENTITY_KEY, &Identity::new(fresh).to_json());
        fresh
    })
}

pub fn has_secret() -> bool {
    read(IDENTITY_KEY).is_some()
}

pub fn forget_drafts(room: RoomId) {
    remove(&drafts_key(room));
}

fn drafts_key(room: RoomId) -> String {
    format!("sternhalma.drafts.{room}")
}

pub fn copy(room: RoomId) -> Option<RoomCopy> {
    RoomCopy::from_json(&read(&GameId::Room(room).key())?)
}

/// One tab's hold on a stored room.
#[derive(Default)]
pub struct RoomSlot {
    /// The drafts that this tab last read or wrote. Any others are another tab's.
    own_drafts: Option<String>,
}

impl RoomSlot {
    pub fn load(id: RoomId) -> (Self, Room) {
        let own_drafts = read(&drafts_key(id));
        let drafts = own_drafts.as_deref().map(StoredDrafts::read).unwrap_or_default();
        (Self { own_drafts }, Room::resume(id, copy(id), drafts))
    }

    /// Whether it worked. The log goes first, so that a confirmed draft is always in one or the other.
    pub fn store(&mut self, room: &Room) -> bool {
        let log_key = GameId::Room(room.id()).key();
        let is_log_stored = RoomCopy::of(room, now_ms()).is_none_or(|copy| write(&log_key, &copy.to_json()));

        let key = drafts_key(room.id());
        let drafts = (!room.drafts().is_empty()).then(|| StoredDrafts::write(room.drafts()));
        let are_drafts_stored = drafts.as_ref().is_none_or(|drafts| write(&key, drafts));
        if drafts.is_none() && read(&key) == self.own_drafts {
            remove(&key);
        }
        self.own_drafts = drafts;
        is_log_stored && are_drafts_stored
    }
}
