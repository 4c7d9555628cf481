use std::time::Duration;

use sternhalma_protocol::{ClientMessage, Closing};

use crate::{act, client::Client, follower::secret, process::Relay};

#[tokio::test]
async fn both_versions_share_a_room_and_only_the_second_is_told_the_times() {
    let relay = Relay::start("");
    let (mut old, _) = Client::pair(&relay).await;
    let mut new = Client::latest(&relay, 1).await;
    tokio::time::sleep(Duration::from_millis(30)).await;
    old.append(act("a")).await.unwrap();
    new.catch_up().await;
    assert_eq!((&old.log, old.times.len(), new.times.len()), (&new.log, 0, 3));
    assert!(new.times[1].running_ms + 30 <= new.times[2].running_ms && new.times[2].running_ms <= new.now.running_ms);
}

#[tokio::test]
async fn a_restart_keeps_the_times_charges_nothing_and_gives_time_to_reconnect() {
    let mut relay = Relay::start("");
    drop(Client::pair(&relay).await);
    let before = Client::latest(&relay, 0).await;
    relay.kill();
    // As if it had been down for a day, or its system's clock had been put forward.
    let database = rusqlite::Connection::open(relay.file("rooms.db")).unwrap();
    database.execute_batch("UPDATE entries SET unix_ms = unix_ms - 86400000").unwrap();
    relay.start_again();
    let after = Client::latest(&relay, 0).await;
    let (last, passed_ms) = (after.times[1], after.now.unix_ms - before.times[1].unix_ms);
    assert_eq!((last.running_ms, last.unix_ms + 86_400_000), before.times[1].into());
    // It goes on from 15 s before its last commit, by no more than the time that has really passed.
    assert!((last.running_ms - 15_000..=last.running_ms - 15_000 + passed_ms + 1).contains(&after.now.running_ms));
}

#[tokio::test]
async fn a_follower_hears_everything_is_not_present_and_leaves_room_for_players() {
    let relay = Relay::start("--max-sockets-per-address 6");
    let (mut host, guest) = Client::pair(&relay).await;
    drop(guest);
    host.until(|host| host.presence.seats == [0]).await;
    let follow = || Client::greet(&relay, ClientMessage::Follow { secret: secret(1) });
    let mut followers = [follow().await.unwrap(), follow().await.unwrap()];
    host.append(act("a")).await.unwrap();
    followers[0].until(|follower| follower.log.len() == 3).await;
    assert_eq!((&host.presence.seats[..], host.presence.watchers), (&[0][..], 0));
    assert_eq!(follow().await.err(), Some(Closing::Crowded));
    assert!(Client::try_enter(&relay, 0, 5).await.is_ok());
}
