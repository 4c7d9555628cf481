//! All that is written to the database.

use rusqlite::{Params, Transaction, params};
use sternhalma_protocol::{Author, Entry, Moment, PushAddress, RoomCode, RoomId};

/// A phone, a tablet and two browsers. Past that the oldest makes way.
const PUSH_ADDRESSES_PER_AUTHOR: i64 = 4;

pub enum Change {
    Entry {
        room: RoomId,
        at: usize,
        entry: Entry,
        time: Moment,
        takes_last_seat: bool,
        /// Whom it leaves with no seat. Their seat keys and push addresses end with that.
        unseats: Option<Author>,
    },
    /// Keeps the room's code alive until then. A room with none gets `fresh`, unless another room has that.
    Code {
        room: RoomId,
        fresh: RoomCode,
        lapses_ms: u64,
    },
    /// Whoever would be `alias` in the room is `author` from now on.
    Alias {
        room: RoomId,
        alias: Author,
        author: Author,
    },
    Subscribe {
        room: RoomId,
        author: Author,
        address: PushAddress,
    },
    Unsubscribe {
        room: RoomId,
        endpoint: String,
    },
    /// Nothing but the time, which every commit stores.
    Time,
}

impl Change {
    pub const fn opens_room(&self) -> bool {
        matches!(self, Self::Entry { at: 0, .. })
    }

    pub fn apply(&self, transaction: &Transaction, now: Moment) -> rusqlite::Result<()> {
        match self {
            Self::Entry { room, at, entry, time, takes_last_seat, unseats } => {
                let (room, at, author) = (room.to_bytes(), *at as i64, entry.by.to_bytes());
                let event = serde_json::to_string(&entry.event).expect("an event is plain data");
                let (running_ms, unix_ms) = (time.running_ms as i64, time.unix_ms as i64);
                let row = params![room, at, author, event, running_ms, unix_ms];
                run(transaction, "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", row)?;
                if *takes_last_seat {
                    run(transaction, "DELETE FROM codes WHERE room = ?", [room])?;
                }
                if let Some(gone) = unseats {
                    run(transaction, "DELETE FROM aliases WHERE room = ? AND author = ?", [room, gone.to_bytes()])?;
                    run(
                        transaction,
                        "DELETE FROM push_addresses WHERE room = ? AND author = ?",
                        [room, gone.to_bytes()],
                    )?;
                }
                run(transaction, "REPLACE INTO rooms VALUES (?, ?, ?)", (room, at + 1, unix_ms))
            }
            Self::Code { room, fresh, lapses_ms } => {
                let (room, lapses_ms) = (room.to_bytes(), *lapses_ms as i64);
                run(transaction, "DELETE FROM codes WHERE room = ? AND lapses_ms <= ?", (room, now.unix_ms as i64))?;
                run(transaction, "INSERT OR IGNORE INTO codes VALUES (?, ?, ?)", (fresh.to_string(), room, lapses_ms))?;
                run(transaction, "UPDATE codes SET lapses_ms = ? WHERE room = ?", (lapses_ms, room))
            }
            Self::Alias { room, alias, author } => run(
                transaction,
                "REPLACE INTO aliases VALUES (?, ?, ?)",
                [room.to_bytes(), alias.to_bytes(), author.to_bytes()],
            ),
            Self::Subscribe { room, author, address: PushAddress { endpoint, p256dh, auth } } => {
                let (room, author) = (room.to_bytes(), author.to_bytes());
                run(
                    transaction,
                    "REPLACE INTO push_addresses VALUES (?, ?, ?, ?, ?)",
                    (room, author, endpoint, p256dh, auth),
                )?;
                let drop_oldest = "DELETE FROM push_addresses WHERE rowid IN (SELECT rowid FROM push_addresses
                                   WHERE room = ? AND author = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
                run(transaction, drop_oldest, (room, author, PUSH_ADDRESSES_PER_AUTHOR))
            }
            Self::Unsubscribe { room, endpoint } => run(
                transaction,
                "DELETE FROM push_addresses WHERE room = ? AND endpoint = ?",
                (room.to_bytes(), endpoint),
            ),
            Self::Time => Ok(()),
        }
    }
}

fn run(transaction: &Transaction, statement: &str, values: impl Params) -> rusqlite::Result<()> {
    transaction.prepare_cached(statement)?.execute(values).map(drop)
}
