//! The tables, and the steps that bring an older file up to them.

use anyhow::{Result, ensure};
use rusqlite::Connection;

/// "Halm", which marks the file as ours.
const APPLICATION_ID: i64 = 0x4861_6c6d;

/// A file's `user_version` is how many of these it has had. A released step never changes.
const MIGRATIONS: [&str; 2] = [VERSION_1, VERSION_2];

const VERSION_1: &str = "
    CREATE TABLE rooms (
        id            BLOB PRIMARY KEY,
        entries       INTEGER NOT NULL,
        last_entry_ms INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE entries (
        room   BLOB NOT NULL,
        at     INTEGER NOT NULL,
        author BLOB NOT NULL,
        event  TEXT NOT NULL,
        PRIMARY KEY (room, at)
    ) STRICT, WITHOUT ROWID;
";

const VERSION_2: &str = "
    ALTER TABLE entries ADD COLUMN running_ms INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE entries ADD COLUMN unix_ms INTEGER NOT NULL DEFAULT 0;

    -- It starts far enough from zero to be set back.
    CREATE TABLE clock (running_ms INTEGER NOT NULL) STRICT;
    INSERT INTO clock VALUES (1000000000);

    CREATE TABLE codes (
        code      TEXT PRIMARY KEY,
        room      BLOB NOT NULL UNIQUE,
        lapses_ms INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE aliases (
        room   BLOB NOT NULL,
        alias  BLOB NOT NULL,
        author BLOB NOT NULL,
        PRIMARY KEY (room, alias)
    ) STRICT, WITHOUT ROWID;

    -- The rowid tells which is the oldest.
    CREATE TABLE push_addresses (
        room     BLOB NOT NULL,
        author   BLOB NOT NULL,
        endpoint TEXT NOT NULL,
        p256dh   TEXT NOT NULL,
        auth     TEXT NOT NULL,
        UNIQUE (room, author, endpoint)
    ) STRICT;
";

/// Leaves a file that it cannot use as it found it.
pub fn migrate(connection: &mut Connection) -> Result<()> {
    let number = |query: &str| connection.query_one(query, [], |row| row.get::<_, i64>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    ensure!(is_new || number("PRAGMA application_id")? == APPLICATION_ID, "it belongs to another program");
    let (version, latest) = (usize::try_from(number("PRAGMA user_version")?)?, MIGRATIONS.len());
    ensure!(
        version <= latest,
        "its schema is version {version}, and this relay knows up to {latest}: update the relay"
    );

    for (reached, step) in (1_i64..).zip(MIGRATIONS).skip(version) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", reached)?;
        transaction.commit()?;
    }
    Ok(())
}
