//! The SQLite file: opening it, reading it and committing to it.

use std::{
    collections::HashSet,
    fs::{self, File, TryLockError},
    path::Path,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, Params, Row, TransactionBehavior};
use sternhalma_protocol::{Author, Entry, Moment, PushAddress, RoomCode, RoomId};

use super::{change::Change, schema};

/// How long another program may hold the file before appends are refused.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// Few enough that moves do not wait long behind a sweep.
const EXPIRY_BATCH: usize = 100;

/// What a room needs in memory. One that does not exist has nothing.
pub struct StoredRoom {
    pub entries: Vec<Entry>,
    pub times: Vec<Moment>,
    pub aliases: Vec<(Author, Author)>,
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
        connection.set_prepared_statement_cache_capacity(32);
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

    pub fn running_ms(&self) -> Result<u64> {
        Ok(self.connection.query_one("SELECT running_ms FROM clock", [], |row| row.get::<_, i64>(0))?.try_into()?)
    }

    /// A log with anything missing or unreadable is an error, never a shorter log.
    pub fn read(&self, room: RoomId) -> Result<StoredRoom> {
        let room = [room.to_bytes()];
        let length: Vec<i64> = self.select("SELECT entries FROM rooms WHERE id = ?", room, |row| Ok(row.get(0)?))?;
        let entry = |row: &Row| {
            let event = serde_json::from_str(row.get_ref(1)?.as_str()?).ok().context("an entry is damaged")?;
            let time = Moment::new(row.get::<_, i64>(2)?.try_into()?, row.get::<_, i64>(3)?.try_into()?);
            Ok((Entry { by: Author::from_bytes(row.get(0)?), event }, time))
        };
        let log = self.select(
            "SELECT author, event, running_ms, unix_ms FROM entries WHERE room = ? ORDER BY at",
            room,
            entry,
        )?;
        let length = length.first().copied().unwrap_or(0);
        ensure!(log.len() as i64 == length, "a room has {} of its {length} entries", log.len());

        let alias = |row: &Row| Ok((Author::from_bytes(row.get(0)?), Author::from_bytes(row.get(1)?)));
        let aliases = self.select("SELECT alias, author FROM aliases WHERE room = ?", room, alias)?;
        let (entries, times) = log.into_iter().unzip();
        Ok(StoredRoom { entries, times, aliases })
    }

    pub fn code_of(&self, room: RoomId) -> Result<Option<RoomCode>> {
        let code = |row: &Row| Ok(row.get_ref(0)?.as_str()?.parse()?);
        Ok(self.select("SELECT code FROM codes WHERE room = ?", [room.to_bytes()], code)?.pop())
    }

    pub fn room_of(&self, code: RoomCode, now: Moment) -> Result<Option<RoomId>> {
        let (values, room) = ((code.to_string(), now.unix_ms as i64), |row: &Row| Ok(RoomId::from_bytes(row.get(0)?)));
        Ok(self.select("SELECT room FROM codes WHERE code = ? AND lapses_ms > ?", values, room)?.pop())
    }

    pub fn push_addresses(&self, room: RoomId, author: Author) -> Result<Vec<PushAddress>> {
        let address = |row: &Row| Ok(PushAddress { endpoint: row.get(0)?, p256dh: row.get(1)?, auth: row.get(2)? });
        let query = "SELECT endpoint, p256dh, auth FROM push_addresses WHERE room = ? AND author = ?";
        self.select(query, [room.to_bytes(), author.to_bytes()], address)
    }

    fn select<T>(&self, query: &str, values: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.connection.prepare_cached(query)?.query_and_then(values, read)?.collect()
    }

    /// All of the changes, or none.
    pub fn write(&mut self, changes: &[Change], now: Moment) -> Result<()> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for change in changes {
            change.apply(&transaction, now)?;
        }
        transaction.prepare_cached("UPDATE clock SET running_ms = ?")?.execute([now.running_ms as i64])?;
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
            for table in ["entries", "codes", "aliases", "push_addresses"] {
                transaction.execute(&format!("DELETE FROM {table} WHERE room = ?"), [id])?;
            }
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
