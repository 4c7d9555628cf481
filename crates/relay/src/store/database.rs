//! All the SQL that runs while the relay does.

use std::{
    collections::HashSet,
    fs::{self, File, TryLockError},
    path::Path,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use sternhalma_protocol::{Author, Entry, RoomId};

use super::schema;

/// How long another program may hold the file before appends are refused.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// Few enough that moves do not wait long behind a sweep.
const EXPIRY_BATCH: usize = 100;

/// An entry, ready to be stored.
pub struct Row {
    room: RoomId,
    at: i64,
    author: Author,
    event: String,
}

impl Row {
    pub fn of(room: RoomId, at: usize, entry: &Entry) -> Self {
        let event = serde_json::to_string(&entry.event).expect("an event is plain data");
        Self { room, at: at as i64, author: entry.by, event }
    }

    pub const fn opens_room(&self) -> bool {
        self.at == 0
    }
}

pub struct Database {
    connection: Connection,
    /// Dropped after the connection.
    _lock: File,
}

impl Database {
    pub fn open(path: &Path, max_megabytes: u32) -> Result<Self> {
        let mut connection = Connection::open(path)?;
        let lock = lock_beside(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        schema::migrate(&mut connection)?;
        let mode: String = connection.pragma_update_and_check(None, "journal_mode", "wal", |row| row.get(0))?;
        ensure!(mode == "wal", "it cannot have a write-ahead log: keep it on a local disk");
        connection.pragma_update(None, "synchronous", "full")?;
        let page_bytes: i64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        connection.pragma_update(None, "max_page_count", (i64::from(max_megabytes) << 20) / page_bytes)?;
        Ok(Self { connection, _lock: lock })
    }

    pub fn count_rooms(&self) -> Result<usize> {
        Ok(self.connection.query_one("SELECT count(*) FROM rooms", [], |row| row.get::<_, i64>(0))?.try_into()?)
    }

    /// A log with anything missing or unreadable is an error, never a shorter log.
    pub fn read(&self, room: RoomId) -> Result<Vec<Entry>> {
        let mut length = self.connection.prepare_cached("SELECT entries FROM rooms WHERE id = ?")?;
        let length: i64 = length.query_one([room.to_bytes()], |row| row.get(0)).optional()?.unwrap_or(0);

        let mut select =
            self.connection.prepare_cached("SELECT author, event FROM entries WHERE room = ? ORDER BY at")?;
        let rows = select.query_and_then([room.to_bytes()], |row| -> Result<Entry> {
            let event = serde_json::from_str(row.get_ref(1)?.as_str()?).ok().context("an entry is damaged")?;
            Ok(Entry { by: Author::from_bytes(row.get(0)?), event })
        })?;
        let entries: Vec<Entry> = rows.collect::<Result<_>>()?;
        ensure!(entries.len() as i64 == length, "a room has {} of its {length} entries", entries.len());
        Ok(entries)
    }

    /// All of the rows, or none.
    pub fn append(&mut self, rows: &[Row], now: SystemTime) -> Result<()> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        {
            let mut add_entry = transaction.prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?)")?;
            let mut update_room = transaction.prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?)")?;
            for Row { room, at, author, event } in rows {
                add_entry.execute(params![room.to_bytes(), at, author.to_bytes(), event])?;
                update_room.execute(params![room.to_bytes(), at + 1, milliseconds(now)])?;
            }
        }
        Ok(transaction.commit()?)
    }

    /// Commits a page without changing it.
    pub fn probe_write(&self) -> Result<()> {
        let version: i64 = self.connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        Ok(self.connection.pragma_update(None, "user_version", version)?)
    }

    pub fn expire(&mut self, cutoff: SystemTime, in_use: &HashSet<RoomId>) -> Result<usize> {
        let expired: Vec<[u8; 16]> = self
            .connection
            .prepare_cached("SELECT id FROM rooms WHERE last_entry_ms < ?")?
            .query_map([milliseconds(cutoff)], |row| row.get(0))?
            .filter(|id| !id.as_ref().is_ok_and(|&id| in_use.contains(&RoomId::from_bytes(id))))
            .take(EXPIRY_BATCH)
            .collect::<Result<_, _>>()?;
        let transaction = self.connection.transaction()?;
        for id in &expired {
            transaction.execute("DELETE FROM entries WHERE room = ?", [id])?;
            transaction.execute("DELETE FROM rooms WHERE id = ?", [id])?;
        }
        transaction.commit()?;
        Ok(expired.len())
    }
}

/// Two relays would each publish entries that the other's players never see. SQLite's own exclusive lock would keep
/// out a backup too, so the lock is on a file of its own. The system lets go of it however the relay ends.
fn lock_beside(database: &Path) -> Result<File> {
    let mut path = fs::canonicalize(database)?.into_os_string();
    path.push("-lock");
    let lock = File::create(&path).with_context(|| format!("cannot create {}", path.display()))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!("another relay is using it"),
        Err(TryLockError::Error(error)) => Err(error).context("it cannot be locked"),
    }
}

fn milliseconds(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
