//! A released version's database and frames. `tests/promises/README.md` describes the files.

use std::{collections::HashMap, fs};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::{connect_async, tungstenite::Message};

use crate::{PATIENCE, follower::WebSocket, holds::holds, process::Relay};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/promises");
const TRANSCRIPT: &str = include_str!("../../../../tests/promises/1/room.txt");

/// Leaves the relay stopped.
pub fn put_released_database(relay: &mut Relay, name: &str) {
    relay.kill();
    for name in ["rooms.db-wal", "rooms.db-shm"] {
        let _ = fs::remove_file(relay.file(name));
    }
    fs::copy(format!("{FOLDER}/{name}"), relay.file("rooms.db")).unwrap();
}

/// Who, `>` or `<`, and the frame.
fn frames() -> impl Iterator<Item = [&'static str; 3]> {
    TRANSCRIPT.lines().skip(1).map(|line| Vec::from_iter(line.splitn(3, ' ')).try_into().unwrap())
}

async fn connect(relay: &Relay) -> WebSocket {
    let room = TRANSCRIPT.lines().next().unwrap();
    connect_async(format!("ws://{}/ws/{room}", relay.address)).await.unwrap().0
}

/// When presence comes depends on timing.
async fn next_but_presence(socket: &mut WebSocket) -> Value {
    loop {
        if let Message::Text(frame) = timeout(PATIENCE, socket.next()).await.unwrap().unwrap().unwrap()
            && !frame.starts_with(r#"{"presence""#)
        {
            return serde_json::from_str(&frame).unwrap();
        }
    }
}

#[tokio::test]
async fn the_same_frames_get_the_same_answers() {
    let (relay, mut sockets) = (Relay::start(""), HashMap::new());
    for [who, way, frame] in frames().filter(|[.., frame]| !frame.starts_with(r#"{"presence""#)) {
        if !sockets.contains_key(who) {
            sockets.insert(who, connect(&relay).await);
        }
        let socket = sockets.get_mut(who).unwrap();
        if way == ">" {
            socket.send(Message::text(frame)).await.unwrap();
        } else {
            let answer = next_but_presence(socket).await;
            assert!(holds(&answer, &serde_json::from_str(frame).unwrap()), "{answer} in place of {frame}");
        }
    }
    assert_eq!(sockets.len(), 2);
}

#[tokio::test]
async fn the_database_gives_the_whole_log() {
    let mut relay = Relay::start("--keep 100years");
    put_released_database(&mut relay, "1/rooms.db");
    relay.start_again();

    let [host, _, hello] = frames().next().unwrap();
    let heard =
        frames().filter(|&[who, ..]| who == host).map(|[.., frame]| serde_json::from_str::<Value>(frame).unwrap());
    let log: Vec<Value> =
        heard.filter_map(|frame| frame["appended"]["entries"].as_array().cloned()).flatten().collect();
    assert!(log.len() > 5);
    let mut socket = connect(&relay).await;
    socket.send(Message::text(hello)).await.unwrap();
    assert!(holds(&next_but_presence(&mut socket).await["welcome"]["log"], &log.into()));
}

#[tokio::test]
async fn the_database_of_version_2_keeps_its_times_codes_and_seat_keys() {
    let mut relay = Relay::start("--keep 100years");
    put_released_database(&mut relay, "2/slow-rooms.db");
    rusqlite::Connection::open(relay.file("rooms.db"))
        .unwrap()
        .execute_batch("UPDATE codes SET lapses_ms = 1 << 60")
        .unwrap();
    relay.start_again();
    let first_answer = async |frame: Value| {
        let mut socket =
            connect_async(format!("ws://{}/ws/8fe2467df1235159c37f236fab4da903", relay.address)).await.unwrap().0;
        socket.send(Message::text(frame.to_string())).await.unwrap();
        (next_but_presence(&mut socket).await, socket)
    };
    let (found, _) = first_answer(json!({ "find": "D3P49C" })).await;
    assert_eq!(found["found"]["room"], "7d98af6fac248e062dfeae5ebb51917d");
    let (times, mut socket) =
        first_answer(json!({ "hello": { "protocol": 2, "secret": "f678b49b06211957e8a93965c8a2b343" } })).await;
    assert_eq!(times["times"]["times"][2], json!([999_991_211, 1_798_751_251_193_u64]));
    assert_eq!(next_but_presence(&mut socket).await["welcome"]["presence"]["seats"], json!([1]));
}
