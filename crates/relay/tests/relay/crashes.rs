use std::{process::Command, time::Duration};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_protocol::{Closing, Event};
use tokio::time::Instant;

use crate::{
    PATIENCE, act,
    client::Client,
    follower::{Follower, room},
    open,
    process::Relay,
};

fn terminate(relay: &Relay) {
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", relay.child.id())]).status().unwrap().success());
}

/// Lets the clients work until each has `entries`, or has nothing left to send.
async fn play(clients: &mut [Follower], entries: usize) {
    let limit = Instant::now() + PATIENCE;
    let play = async |client: &mut Follower| {
        while client.replica.entries().len() < entries && !client.replica.drafts().is_empty() {
            assert!(Instant::now() < limit, "a client did not come back");
            client.step(Instant::now() + Duration::from_millis(50)).await;
        }
        // Puts the next append on its way.
        client.step(Instant::now()).await;
    };
    join_all(clients.iter_mut().map(play)).await;
}

#[tokio::test]
async fn every_entry_survives_kills_in_the_middle_of_appends_and_the_clients_return_unaided() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut relay = Relay::start("");
    let events: Vec<Event> = [open(2)].into_iter().chain((1..60).map(|number| act(&number.to_string()))).collect();
    let mut clients = join_all((0..12).map(|who| Follower::dial(&relay.address, room(who), who))).await;
    for client in &mut clients {
        for event in &events {
            client.replica.propose(event.clone());
        }
    }

    for round in 0..5 {
        play(&mut clients, round * 10 + rng.random_range(1..8)).await;
        std::thread::sleep(Duration::from_micros(rng.random_range(0..2000)));
        if round % 2 == 0 {
            relay.kill();
        } else {
            terminate(&relay);
            assert!(relay.child.wait().unwrap().success());
        }
        relay.start_again();
    }
    play(&mut clients, usize::MAX).await;

    relay.kill();
    relay.start_again();
    for (who, client) in clients.iter().enumerate() {
        let stored = Client::enter(&relay, who, who).await.log;
        assert_eq!(stored, client.replica.entries());
        assert!(stored.iter().map(|entry| &entry.event).eq(&events));
    }
}

#[tokio::test]
async fn sigterm_tells_the_clients_and_leaves_one_whole_file() {
    let mut relay = Relay::start("");
    let (mut host, _guest) = Client::pair(&relay).await;
    terminate(&relay);
    let closing = host.closing().await;
    assert_eq!((closing, closing.is_final()), (Closing::Restarting, false));
    assert!(relay.child.wait().unwrap().success());
    assert!(!relay.file("rooms.db-wal").exists());
}
