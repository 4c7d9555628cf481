use sternhalma_protocol::{ClientMessage, Closing, Event, MAX_ACT_BYTES, Presence, Refusal};

use crate::{act, client::Client, process::Relay, sit};

#[tokio::test]
async fn two_tabs_mirror_a_seat_which_is_away_only_when_both_have_gone() {
    let relay = Relay::start("");
    let (mut host, mut first) = Client::pair(&relay).await;
    let mut second = Client::enter(&relay, 0, 1).await;
    let _watcher = Client::enter(&relay, 0, 2).await;
    first.append(act("a")).await.unwrap();
    second.catch_up().await;
    second.append(act("b")).await.unwrap();
    assert_eq!(second.log[2].by, second.log[3].by);

    drop(first);
    crate::eventually(|| relay.metric("sockets") == 3.0).await;
    host.catch_up().await;
    assert_eq!(host.presence, Presence { seats: vec![0, 1], host: true, watchers: 1 });
    drop(second);
    host.until(|host| host.presence.seats == [0]).await;
}

#[tokio::test]
async fn a_host_on_a_new_device_watches_until_a_friend_frees_the_seat() {
    let relay = Relay::start("");
    let (old_device, mut guest) = Client::pair(&relay).await;
    assert_eq!(guest.append(Event::Vacate(0)).await, Err(Refusal::NotAllowed));
    drop(old_device);
    let mut new_device = Client::enter(&relay, 0, 2).await;
    assert_eq!(new_device.append(sit(0)).await, Err(Refusal::SeatTaken));

    guest.until(|guest| !guest.presence.host).await;
    guest.append(Event::Vacate(0)).await.unwrap();
    new_device.catch_up().await;
    assert_eq!(new_device.append(sit(0)).await, Ok(()));
}

#[tokio::test]
async fn a_silent_socket_is_dropped_while_one_that_answers_pings_stays() {
    let relay = Relay::start("--patience 2s");
    let (mut host, mut asleep) = Client::pair(&relay).await;
    // Waiting on a socket answers the relay's pings, as a browser does.
    host.until(|host| host.presence.seats == [0]).await;
    assert_eq!(relay.metric("closings_total{reason=\"Silent\"}"), 1.0);
    assert_eq!(host.append(act("a")).await, Ok(()));
    assert_eq!(asleep.closing().await, Closing::Silent);
}

#[tokio::test]
async fn a_reader_that_stops_reading_is_timed_out_and_costs_no_queue() {
    const ENTRIES: usize = 3000;
    let relay = Relay::start("--patience 2s --messages-per-second 100000");
    let (mut host, mut stuck) = Client::pair(&relay).await;
    let before = relay.peak_megabytes();
    // It keeps talking, so only its full socket can give it away. Each of these bytes takes six in JSON.
    let talking = async {
        let ping = || tokio_tungstenite::tungstenite::Message::text("\"ping\"");
        while futures_util::SinkExt::send(&mut stuck.socket, ping()).await.is_ok() {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    let playing = async {
        for _ in 0..ENTRIES {
            host.append(act(&"\u{1}".repeat(MAX_ACT_BYTES))).await.unwrap();
        }
        host.until(|host| host.presence.seats == [0]).await;
    };
    tokio::join!(talking, playing);
    assert_eq!(host.log.len(), ENTRIES + 2);
    if let Some((before, after)) = before.zip(relay.peak_megabytes()) {
        let offered = (ENTRIES * MAX_ACT_BYTES * 6) as f64 / 1e6;
        assert!(after - before < offered, "it grew from {before} to {after} MB");
    }
}

#[tokio::test]
async fn an_idle_socket_stays_connected_while_its_seat_is_away() {
    let relay = Relay::start("");
    let (mut host, mut guest) = Client::pair(&relay).await;
    guest.send(ClientMessage::Idle(true)).await;
    host.until(|host| host.presence.seats == [0]).await;
    assert_eq!(host.append(Event::Lend(1)).await, Ok(()));
    guest.send(ClientMessage::Idle(false)).await;
    host.until(|host| host.presence.seats == [0, 1]).await;
}
