//! What this device keeps about rooms.

use serde::{Deserialize, Serialize};
use sternhalma_protocol::{Author, Draft, Entry, Moment, RoomId, Seats, Secret};

use super::client::Room;
use crate::formats::{Pace, Stored, Unreadable};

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
        Self { version: Self::VERSION, secret }
    }
}

impl Stored for Identity {
    /// Any version is read: replacing a secret would lose its seats.
    fn from_json(json: &str) -> Result<Self, Unreadable> {
        serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
    }
}

/// A room's log. It shows when the relay has lost entries, and lets the game go on then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomCopy {
    version: u32,
    you: Author,
    log: Vec<Entry>,
    /// When each entry was made, in a room whose state depends on that.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<Moment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waits_for: Vec<usize>,
    /// When it last changed, in milliseconds since 1970.
    pub played_at: u64,
    /// Lets the unfinished games be listed without replaying every other.
    pub in_progress: bool,
}

impl RoomCopy {
    /// Nothing for a room with no entries.
    pub fn of(room: &Room, now_ms: u64) -> Option<Self> {
        let (you, log) = (room.replica.you()?, room.replica.entries().to_vec());
        let age_ms = room.timeline.times.last().and_then(|&last| room.timeline.age_ms(last));
        (!log.is_empty()).then(|| Self {
            version: room.state().map_or(1, |state| state.version),
            you,
            log,
            times: if room.pace() == Pace::Live { Vec::new() } else { room.timeline.times.clone() },
            waits_for: room.waits_for.clone(),
            played_at: now_ms.saturating_sub(age_ms.unwrap_or(0)),
            in_progress: room.is_in_progress() || room.is_asked(),
        })
    }

    /// How many entries it has.
    pub const fn length(&self) -> usize {
        self.log.len()
    }

    /// Whether it is `other` with more entries.
    pub(crate) fn goes_beyond(&self, other: &Self) -> bool {
        self.log.len() > other.log.len() && self.log.starts_with(&other.log)
    }

    /// The stamp of the device that made it, if that has a seat.
    pub(crate) fn seated_as(&self) -> Option<Author> {
        let mut seats = Seats::default();
        for entry in &self.log {
            seats.apply(entry);
        }
        seats.is_seated(self.you).then_some(self.you)
    }

    /// The same log, as the device that made `other` would keep it.
    pub(crate) fn seen_as(self, other: &Self) -> Self {
        if self.you == other.you { self } else { Self { you: other.you, in_progress: other.in_progress, ..self } }
    }
}

impl Stored for RoomCopy {
    const VERSION: u32 = 2;

    fn from_version_1(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

impl Room {
    /// A room as this device last knew it, if at all.
    pub fn resume(id: RoomId, copy: Option<RoomCopy>, drafts: Vec<Draft>) -> Self {
        match copy {
            Some(RoomCopy { you, log, times, waits_for, .. }) => {
                Self { waits_for, ..Self::from_log(id, Some(you), log, times, drafts) }
            }
            None => Self::from_log(id, None, Vec::new(), Vec::new(), drafts),
        }
    }
}

/// What the relay has not confirmed. It is kept apart from the log, which every tab rewrites.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredDrafts {
    version: u32,
    /// Oldest first.
    pub drafts: Vec<Draft>,
}

impl StoredDrafts {
    /// Nothing for a room with no drafts.
    pub fn of(room: &Room) -> Option<Self> {
        (!room.drafts().is_empty()).then(|| Self { version: Self::VERSION, drafts: room.drafts().to_vec() })
    }
}

impl Stored for StoredDrafts {}
