use futures_util::future::join_all;
use sternhalma_protocol::{ClientMessage, Event, Refusal};

use crate::{act, client::Client, open, person, process::Relay, sit};

#[tokio::test]
async fn an_entry_reaches_everyone_in_its_room_and_nobody_else() {
    let relay = Relay::start("");
    let (mut host, mut guest) = Client::pair(&relay).await;
    let mut elsewhere = Client::enter(&relay, 1, 0).await;
    host.append(act("a")).await.unwrap();
    guest.until(|guest| guest.log.len() == 3).await;
    assert_eq!(guest.log, host.log);
    assert_ne!(guest.log[1].by, guest.log[2].by);
    assert_eq!(Client::enter(&relay, 0, 2).await.log, host.log);

    elsewhere.append(open(2)).await.unwrap();
    assert_ne!(elsewhere.log[0].by, host.log[0].by, "one secret has another stamp in each room");
}

#[tokio::test]
async fn an_unknown_room_stores_nothing() {
    let relay = Relay::start("");
    let mut client = Client::enter(&relay, 0, 0).await;
    assert_eq!(client.log, []);
    assert_eq!(client.append(sit(0)).await, Err(Refusal::NoRoom));
    assert_eq!(client.append_at(1, open(2)).await, Err(Refusal::NoRoom));
    assert_eq!(relay.metric("stored_rooms"), 0.0);
}

#[tokio::test]
async fn a_duplicate_frame_and_a_late_one_from_an_old_socket_are_refused() {
    let relay = Relay::start("");
    let (mut old, _guest) = Client::pair(&relay).await;
    let mut new = Client::enter(&relay, 0, 0).await;
    new.send(ClientMessage::Append { at: 2, event: act("a") }).await;
    assert_eq!(new.append_at(2, act("a")).await, Err(Refusal::Stale));
    assert_eq!(old.append_at(2, act("a")).await, Err(Refusal::Stale));
    assert_eq!(old.append_at(4, act("b")).await, Err(Refusal::Stale));
    assert_eq!((old.log.len(), &old.log), (3, &new.log));
}

#[tokio::test]
async fn an_append_whose_socket_drops_before_the_echo_is_stored_once() {
    let relay = Relay::start("");
    let (mut host, mut guest) = Client::pair(&relay).await;
    host.send(ClientMessage::Append { at: 2, event: act("a") }).await;
    guest.until(|guest| guest.log.len() == 3).await;
    drop(host);
    let mut host = Client::enter(&relay, 0, 0).await;
    assert_eq!(host.append_at(2, act("a")).await, Err(Refusal::Stale));
    assert_eq!(host.log, guest.log);
}

#[tokio::test]
async fn six_who_press_join_at_once_get_the_five_seats() {
    let relay = Relay::start("");
    let mut host = Client::enter(&relay, 0, 0).await;
    host.append(open(6)).await.unwrap();
    let guests = join_all((1..=6).map(|who| Client::enter(&relay, 0, who))).await;
    let join = async |mut guest: Client| {
        while guest.log.len() < 6 {
            let seat = guest.log.len();
            if guest.append(sit(seat)).await.is_ok() {
                return Some(seat);
            }
        }
        assert_eq!(guest.append(sit(5)).await, Err(Refusal::SeatTaken));
        None
    };
    let mut seats = join_all(guests.into_iter().map(join)).await;
    seats.sort_unstable();
    assert_eq!(seats, [None, Some(1), Some(2), Some(3), Some(4), Some(5)]);
}

#[tokio::test]
async fn a_watcher_can_change_nothing() {
    let relay = Relay::start("");
    let _players = Client::pair(&relay).await;
    let mut watcher = Client::enter(&relay, 0, 2).await;
    assert_eq!(watcher.append(act("a")).await, Err(Refusal::NotSeated));
    assert_eq!(watcher.append(Event::Vacate(1)).await, Err(Refusal::NotAllowed));
    assert_eq!(watcher.append(open(2)).await, Err(Refusal::AlreadyOpen));
    assert_eq!(watcher.log.len(), 2);
}

#[tokio::test]
async fn markup_in_a_name_is_kept_as_text_and_a_novel_is_refused() {
    let relay = Relay::start("");
    let (mut host, _guest) = Client::pair(&relay).await;
    let rename = |name: &str| Event::Sit { seat: 0, occupant: person(name) };
    assert_eq!(host.append(rename("<b>\"'; --\0</b>")).await, Ok(()));
    assert_eq!(host.append(rename(&"語".repeat(20))).await, Ok(()));
    assert_eq!(host.append(rename(&"語".repeat(21))).await, Err(Refusal::TooLong));
}
