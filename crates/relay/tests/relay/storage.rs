use std::{fs, process::Command, time::Duration};

use futures_util::future::join_all;
use rusqlite::Connection;
use sternhalma_protocol::{Closing, Event, MAX_SETUP_BYTES, Refusal, RelayMessage, Replica};

use crate::{
    act,
    client::Client,
    eventually, open,
    process::{PROGRAM, Relay},
    sit,
};

fn database(relay: &Relay) -> Connection {
    Connection::open(relay.file("rooms.db")).unwrap()
}

/// Runs the line of the hosting manual that calls `program`, on this relay's files.
fn run_from_manual(relay: &Relay, program: &str) {
    let mut commands =
        include_str!("../../../../docs/hosting.md").lines().filter_map(|line| line.strip_prefix("sudo "));
    let command = commands.find(|line| line.starts_with(program) && line.contains("rooms.db")).unwrap();
    let command = command.replace("/var/lib/sternhalma/", "");
    assert!(!command.contains('/'), "{command} reaches outside the relay's folder");
    let output = Command::new("sh").args(["-c", &command]).current_dir(&relay.folder).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
}

/// What a relay says that will not start on `file`.
fn complaint(relay: &Relay, file: &str) -> String {
    let output =
        Command::new(PROGRAM).args(["--listen", "127.0.0.1:0", "--db"]).arg(relay.file(file)).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_locked_database_means_a_refusal_and_no_echo_until_it_is_free() {
    let relay = Relay::start("");
    let (mut host, mut guest) = Client::pair(&relay).await;
    let other_program = database(&relay);
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(host.append(act("a")).await, Err(Refusal::Storage));
    guest.catch_up().await;
    assert_eq!((host.log.len(), guest.log.len()), (2, 2));
    assert!(relay.get("/health", "").starts_with("HTTP/1.1 503"));

    other_program.execute_batch("ROLLBACK").unwrap();
    assert!(relay.get("/health", "").starts_with("HTTP/1.1 200"));
    assert_eq!(host.append(act("a")).await, Ok(()));
}

#[tokio::test]
async fn a_full_disk_means_a_refusal_and_loses_nothing() {
    // The system fails every write past this size, as a full disk would.
    let mut small_disk = Command::new("sh");
    small_disk.args(["-c", "trap '' XFSZ; ulimit -f 400; exec \"$0\" \"$@\"", PROGRAM]);
    let mut relay = Relay::start_with(small_disk, "");
    let (mut host, _guest) = Client::pair(&relay).await;
    let refusal = loop {
        if let Err(refusal) = host.append(act("a")).await {
            break refusal;
        }
    };
    assert_eq!(refusal, Refusal::Storage);
    assert_eq!(Client::enter(&relay, 0, 2).await.log, host.log);

    relay.kill();
    relay.start_again();
    let mut again = Client::enter(&relay, 0, 0).await;
    assert_eq!(again.log, host.log);
    assert_eq!(again.append(act("b")).await, Ok(()));
}

#[tokio::test]
async fn the_database_stops_at_its_stated_size() {
    let relay = Relay::start("--max-megabytes 1");
    let large = Event::Open { seats: vec![None, None], setup: "x".repeat(MAX_SETUP_BYTES) };
    let mut outcomes = Vec::new();
    for room in 0..70 {
        outcomes.push(Client::enter(&relay, room, 0).await.append(large.clone()).await);
    }
    assert_eq!((outcomes[40], outcomes[69]), (Ok(()), Err(Refusal::Storage)));
}

#[tokio::test]
async fn a_room_that_cannot_be_read_is_never_an_empty_or_shorter_room() {
    let damages = [
        "UPDATE entries SET event = '{' WHERE at = 1",
        "DELETE FROM entries WHERE at = 1",
        "DELETE FROM entries",
        "DELETE FROM rooms",
        "DROP TABLE entries",
    ];
    for damage in damages {
        let relay = Relay::start("");
        drop(Client::pair(&relay).await);
        eventually(|| relay.metric("live_rooms") == 0.0).await;
        database(&relay).execute_batch(damage).unwrap();
        assert_eq!(Client::try_enter(&relay, 0, 0).await.err(), Some(Closing::Storage), "{damage}");
    }
}

#[tokio::test]
async fn a_backup_taken_while_it_runs_can_be_restored_and_a_replica_sees_the_fork() {
    let mut relay = Relay::start("");
    let (mut host, _guest) = Client::pair(&relay).await;
    run_from_manual(&relay, "sqlite3");
    host.append(act("after the backup")).await.unwrap();
    relay.kill();
    run_from_manual(&relay, "rm");
    run_from_manual(&relay, "cp");
    relay.start_again();

    let Client { log, presence, .. } = Client::enter(&relay, 0, 0).await;
    let mut replica = Replica::resume(None, host.log.clone(), Vec::new());
    replica.receive(RelayMessage::Welcome { you: host.log[0].by, log, presence }).unwrap();
    assert_eq!((replica.entries(), replica.fork()), (&host.log[..], Some(&host.log[..2])));
}

#[tokio::test]
async fn a_second_relay_refuses_the_same_file_by_any_name() {
    let relay = Relay::start("");
    std::os::unix::fs::symlink(relay.file("rooms.db"), relay.file("alias.db")).unwrap();
    assert!(complaint(&relay, "rooms.db").contains("another relay is using it"));
    assert!(complaint(&relay, "alias.db").contains("another relay is using it"));
    assert_eq!(Client::pair(&relay).await.0.log.len(), 2);
}

#[test]
fn a_newer_foreign_or_damaged_file_is_refused_and_left_alone() {
    let mut relay = Relay::start("");
    relay.kill();
    database(&relay).execute_batch("PRAGMA user_version = 3").unwrap();
    Connection::open(relay.file("other.db")).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
    fs::write(relay.file("notes.txt"), "not a database, but somebody's notes").unwrap();
    for (file, cause) in [("rooms.db", "version 3"), ("other.db", "another program"), ("notes.txt", "not a database")] {
        let before = fs::read(relay.file(file)).unwrap();
        assert!(complaint(&relay, file).contains(cause), "{file}");
        assert_eq!(fs::read(relay.file(file)).unwrap(), before, "{file}");
    }
}

#[tokio::test]
async fn a_room_goes_thirty_days_after_its_last_entry() {
    let mut relay = Relay::start("");
    for (room, days) in [(0, 31), (1, 29)] {
        Client::enter(&relay, room, 0).await.append(open(2)).await.unwrap();
        let age = "UPDATE rooms SET last_entry_ms = last_entry_ms - ? * 86400000 WHERE id = ?";
        database(&relay).execute(age, (days, crate::follower::room(room).to_bytes())).unwrap();
    }
    relay.kill();
    relay.start_again();
    eventually(|| relay.metric("stored_rooms") == 1.0).await;
    assert_eq!((Client::enter(&relay, 0, 0).await.log.len(), Client::enter(&relay, 1, 0).await.log.len()), (0, 1));
}

#[tokio::test]
async fn a_join_that_races_expiry_finds_the_whole_room_and_keeps_it_or_finds_none() {
    let mut relay = Relay::start("--keep 40ms");
    let race = async |room: usize| {
        let mut host = Client::enter(&relay, room, 0).await;
        host.append(open(2)).await.unwrap();
        // The first room is never left, and the last is surely gone.
        let mut host = Some(host);
        if room > 0 {
            host = None;
        }
        tokio::time::sleep(Duration::from_millis(room as u64 * 2)).await;
        if room == 59 {
            eventually(|| relay.log().contains("rooms expired")).await;
        }
        let mut guest = Client::enter(&relay, room, 1).await;
        drop(host);
        let expected = if guest.log.is_empty() { Err(Refusal::NoRoom) } else { Ok(()) };
        tokio::time::sleep(Duration::from_millis(100)).await;
        assert_eq!(guest.append(sit(1)).await, expected);
        guest
    };
    let guests = join_all((0..60).map(race)).await;
    relay.kill();
    let stored: i64 = database(&relay).query_one("SELECT count(*) FROM entries", [], |row| row.get(0)).unwrap();
    assert_eq!(stored as usize, guests.iter().map(|guest| guest.log.len()).sum::<usize>());
    assert_eq!(guests[0].log.len(), 2);
    assert!(guests.iter().any(|guest| guest.log.is_empty()));
}
