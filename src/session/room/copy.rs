//! What this device keeps about rooms.

use serde::{Deserialize, Serialize};
use sternhalma_protocol::{Author, Draft, Entry, Secret};

use super::Room;

const VERSION: u32 = 1;

/// Who this device is in every room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    version: u32,
    /// Its seats belong to whoever has this.
    pub secret: Secret,
}

impl Identity {
    /// A device that has not been in a room.
    pub const fn new(secret: Secret) -> Self {
        Self { version: VERSION, secret }
    }

    /// Reads what [`Identity::to_json`] wrote, in any version: replacing a secret would lose its seats.
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an identity is plain data")
    }
}

/// A room's log. It shows when the relay has lost entries, and lets the game go on then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomCopy {
    version: u32,
    pub(super) you: Author,
    pub(super) log: Vec<Entry>,
    /// When it last changed, in milliseconds since 1970.
    pub played_at: u64,
    /// Lets the unfinished games be listed without replaying every other.
    pub in_progress: bool,
}

impl RoomCopy {
    /// Nothing for a room with no entries.
    pub fn of(room: &Room, played_at: u64) -> Option<Self> {
        let (you, log) = (room.replica.you()?, room.replica.entries().to_vec());
        (!log.is_empty()).then(|| Self { version: VERSION, you, log, played_at, in_progress: room.is_in_progress() })
    }

    /// Reads what [`RoomCopy::to_json`] wrote. Nothing if it is damaged or of another version.
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|copy: &Self| copy.version == VERSION)
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a log is plain data")
    }
}

/// What the relay has not confirmed. It is kept apart from the log, which every tab rewrites.
#[derive(Serialize, Deserialize)]
pub struct StoredDrafts {
    version: u32,
    drafts: Vec<Draft>,
}

impl StoredDrafts {
    /// Reads what [`StoredDrafts::write`] wrote. None if it is damaged or of another version.
    pub fn read(json: &str) -> Vec<Draft> {
        let stored = serde_json::from_str(json).ok().filter(|stored: &Self| stored.version == VERSION);
        stored.map(|stored| stored.drafts).unwrap_or_default()
    }

    /// The text to store.
    pub fn write(drafts: &[Draft]) -> String {
        serde_json::to_string(&Self { version: VERSION, drafts: drafts.to_vec() }).expect("drafts are plain data")
    }
}
