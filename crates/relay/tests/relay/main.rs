//! The real relay on loopback, with real sockets and a real database.

#![cfg(unix)]

mod appending;
mod bad_frames;
mod client;
mod codes;
mod crashes;
#[path = "../support/follower.rs"]
mod follower;
#[path = "../../../../tests/promises/holds.rs"]
mod holds;
mod limits;
mod migration;
mod presence;
#[path = "../support/process.rs"]
#[expect(dead_code, reason = "the benchmarks use the rest")]
mod process;
mod promises;
mod push;
#[path = "../support/push_service.rs"]
mod push_service;
mod seat_keys;
mod serving;
mod storage;
mod times;

use std::time::Duration;

use sternhalma_protocol::{Event, Occupant};

/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);

fn person(name: &str) -> Occupant {
    Occupant::Person(name.to_owned())
}

/// The host sits in seat 0.
fn open(seats: usize) -> Event {
    let occupant = |seat| if seat == 0 { Some(person("Host")) } else { None };
    Event::Open { seats: (0..seats).map(occupant).collect(), setup: String::new() }
}

fn sit(seat: usize) -> Event {
    Event::Sit { seat, occupant: person("Guest") }
}

fn act(body: &str) -> Event {
    Event::Act(body.to_owned())
}

async fn eventually(mut condition: impl FnMut() -> bool) {
    let waiting = async {
        while !condition() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.expect("the condition comes true");
}
