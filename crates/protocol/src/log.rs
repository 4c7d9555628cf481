use crate::{Author, Entry, Event, Presence, Refusal, Seats};

/// A room as the relay holds it: its entries, and the seats that they imply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    entries: Vec<Entry>,
    seats: Seats,
}

impl Log {
    /// Oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The seats after the last entry.
    pub const fn seats(&self) -> &Seats {
        &self.seats
    }

    /// Whether `author` may append `event` at the index `at`. Only the end will do, so a repeat is always refused.
    pub fn admit(&self, at: usize, author: Author, event: &Event, presence: &Presence) -> Result<(), Refusal> {
        match self.entries.len() {
            end if end == at => self.seats.admit(author, event, presence),
            0 => Err(Refusal::NoRoom),
            _ => Err(Refusal::Stale),
        }
    }

    /// Adds an entry that was admitted and is now stored.
    pub fn push(&mut self, entry: Entry) {
        self.seats.apply(&entry);
        self.entries.push(entry);
    }
}

impl FromIterator<Entry> for Log {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut log = Self::default();
        for entry in entries {
            log.push(entry);
        }
        log
    }
}
