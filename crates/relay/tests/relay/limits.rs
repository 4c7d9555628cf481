use futures_util::future::join_all;
use sternhalma_protocol::{ClientMessage, Closing, Refusal};

use crate::{act, client::Client, eventually, open, process::Relay};

#[tokio::test]
async fn the_defaults_hold_a_school_class_behind_one_address() {
    let relay = Relay::start("");
    let pupil = async |who: usize| {
        let mut tabs = Vec::new();
        for room in who * 3..who * 3 + 3 {
            tabs.push(Client::enter(&relay, room, who).await);
            tabs.last_mut().unwrap().append(open(2)).await.unwrap();
        }
        tabs.push(Client::enter(&relay, 0, who).await);
        tabs
    };
    let _class = join_all((0..40).map(pupil)).await;
    assert_eq!((relay.metric("sockets"), relay.metric("stored_rooms")), (160.0, 120.0));
}

#[tokio::test]
async fn the_longest_game_fits_and_comes_whole_in_a_welcome() {
    let relay = Relay::start("--messages-per-second 100000");
    let (mut host, _guest) = Client::pair(&relay).await;
    for at in 2..1802 {
        host.send(ClientMessage::Append { at, event: act("move p2-n4-l7") }).await;
    }
    assert_eq!(host.catch_up().await, None);
    assert_eq!(Client::enter(&relay, 0, 2).await.log.len(), 1802);
}

#[tokio::test]
async fn at_each_cap_on_sockets_the_seated_still_get_in() {
    for flags in ["--max-sockets 3", "--max-sockets-per-address 3", "--max-watchers 1"] {
        let relay = Relay::start(flags);
        let _players = Client::pair(&relay).await;
        let watcher = Client::enter(&relay, 0, 2).await;
        assert_eq!(Client::try_enter(&relay, 0, 3).await.err(), Some(Closing::Crowded), "{flags}");
        assert!(Client::try_enter(&relay, 0, 1).await.is_ok(), "{flags}");

        drop(watcher);
        eventually(|| relay.metric("sockets") == 2.0).await;
        assert!(Client::try_enter(&relay, 0, 3).await.is_ok(), "{flags}");
    }
}

#[tokio::test]
async fn a_ninth_socket_replaces_the_oldest_which_is_told_not_to_fight() {
    let relay = Relay::start("");
    let (mut oldest, _guest) = Client::pair(&relay).await;
    let mut newer = join_all((0..7).map(|_| Client::enter(&relay, 0, 0))).await;
    assert_eq!(oldest.catch_up().await, None);
    newer.push(Client::enter(&relay, 0, 0).await);
    let closing = oldest.closing().await;
    assert_eq!((closing, closing.is_final()), (Closing::Replaced, true));
    assert_eq!(join_all(newer.iter_mut().map(Client::catch_up)).await, [None; 8]);
}

#[tokio::test]
async fn entries_and_rooms_are_capped() {
    let relay = Relay::start("--max-entries 3");
    let (mut host, _guest) = Client::pair(&relay).await;
    assert_eq!([host.append(act("a")).await, host.append(act("b")).await], [Ok(()), Err(Refusal::LogFull)]);

    for flags in ["--max-rooms 1", "--rooms-per-hour 1"] {
        let relay = Relay::start(flags);
        let (mut host, _guest) = Client::pair(&relay).await;
        assert_eq!(Client::enter(&relay, 1, 0).await.append(open(2)).await, Err(Refusal::TooManyRooms));
        assert_eq!(host.append(act("a")).await, Ok(()));
    }
}

#[tokio::test]
async fn a_flood_closes_its_own_socket() {
    let relay = Relay::start("--messages-per-second 5");
    let (mut host, mut guest) = Client::pair(&relay).await;
    for _ in 0..500 {
        guest.send(ClientMessage::Ping).await;
    }
    assert_eq!(guest.closing().await, Closing::TooManyMessages);
    assert_eq!(host.append(act("a")).await, Ok(()));
}

#[tokio::test]
async fn a_forwarded_address_counts_only_when_it_is_trusted() {
    let opens = async |relay: &Relay, room: usize, chain: &str| {
        let client = Client::connect(relay, room, &[("x-forwarded-for", chain)]).await;
        client.hello(0).await.unwrap().append(open(2)).await.is_ok()
    };
    let wary = Relay::start("--rooms-per-hour 1");
    assert!(opens(&wary, 0, "192.0.2.1").await);
    assert!(!opens(&wary, 1, "192.0.2.2").await);

    let trusting = Relay::start("--rooms-per-hour 1 --address-header X-Forwarded-For");
    assert!(opens(&trusting, 0, "192.0.2.1").await);
    assert!(opens(&trusting, 1, "192.0.2.2").await);
    assert!(!opens(&trusting, 2, "192.0.2.3, 192.0.2.1").await, "only the last item is the proxy's");
    assert!(opens(&trusting, 3, "2001:db8::1").await);
    assert!(!opens(&trusting, 4, "2001:db8::2").await, "a /64 is one address");
    for (room, address) in (5..).zip(["192.0.2.1:50000", "[2001:db8::1]:50000", "[2001:db8::1]"]) {
        assert!(!opens(&trusting, room, address).await, "{address} has had its room");
    }
    assert!(opens(&trusting, 8, "192.0.2.4:50000").await);
    assert!(opens(&trusting, 9, "unknown").await, "what is no address counts as the proxy's own");
    assert!(!opens(&trusting, 10, "").await);
}
