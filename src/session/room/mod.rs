//! A game played through a relay. The log is the only truth, and this page's own wishes wait beside it as drafts.

mod act;
mod copy;
mod interruption;
mod lobby;
mod offer;
mod prompt;
mod record;
mod setup;
mod syncing;
mod turns;
mod wish;

use sternhalma_protocol::{Draft, Presence, Refusal, Replica, RoomId};

use self::record::Record;
pub use self::{
    copy::{Identity, RoomCopy, StoredDrafts},
    interruption::{Interruption, Remedy},
    lobby::{Attendance, Chair, Lobby},
    prompt::Prompt,
    syncing::{Outage, RoomInput},
    wish::{Reseating, Wish},
};
use super::{Command, LinkError, Table};

/// This page's part in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    id: RoomId,
    replica: Replica,
    /// Nothing while the log is empty.
    record: Option<Result<Record, LinkError>>,
    presence: Presence,
    outage: Option<Outage>,
    is_visible: bool,
    is_idle: bool,
    /// Stops whatever this page would append unasked, so that it does not ask again and again.
    refusal: Option<Refusal>,
    /// Why the last wish came to nothing.
    notice: Option<&'static str>,
    commands: Vec<Command>,
}

impl Room {
    /// A room as this device last knew it, if at all.
    pub fn resume(id: RoomId, copy: Option<RoomCopy>, drafts: Vec<Draft>) -> Self {
        let (you, entries) = copy.map(|copy| (copy.you, copy.log)).unzip();
        let mut room = Self {
            id,
            replica: Replica::resume(you, entries.unwrap_or_default(), drafts),
            record: None,
            presence: Presence::default(),
            outage: Some(Outage::Connecting),
            is_visible: true,
            is_idle: false,
            refusal: None,
            notice: None,
            commands: Vec::new(),
        };
        room.read_on();
        room
    }

    /// A room that is to be opened for `table`.
    pub fn create(id: RoomId, table: &Table) -> Self {
        let mut room = Self::resume(id, None, Vec::new());
        room.propose(setup::opening(table));
        room
    }

    /// Its id.
    pub const fn id(&self) -> RoomId {
        self.id
    }

    /// The fragment that opens it.
    pub fn link(&self) -> String {
        format!("#/room/{}", self.id)
    }

    /// What the relay has yet to confirm.
    pub fn drafts(&self) -> &[Draft] {
        self.replica.drafts()
    }

    /// The game as the relay has confirmed it.
    pub fn confirmed(&self) -> Option<&Table> {
        self.record().map(|record| &record.table)
    }

    /// Whether the others have been told that nobody is at this page.
    pub const fn is_idle(&self) -> bool {
        self.is_idle
    }

    /// Whether this page has a seat in a game that is not over.
    pub fn is_in_progress(&self) -> bool {
        self.record().is_some_and(|record| record.seats.is_seated(record.you) && !record.table.is_over())
    }

    fn record(&self) -> Option<&Record> {
        self.record.as_ref()?.as_ref().ok()
    }
}
