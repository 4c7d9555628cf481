use futures_util::future::join_all;
use sternhalma_protocol::{ClientMessage, Event, Finding, RelayMessage, RoomCode};

use crate::{client::Client, follower::room, open, process::Relay, sit};

const BY_HEADER: &str = "--address-header X-Forwarded-For";

async fn code_of(client: &mut Client) -> Option<RoomCode> {
    let RelayMessage::Code(code) = client.ask(ClientMessage::AskCode).await else { panic!("no answer") };
    code
}

async fn find(relay: &Relay, code: RoomCode, address: &str) -> Finding {
    let mut client = Client::connect(relay, 99, &[("x-forwarded-for", address)]).await;
    client.send(ClientMessage::Find(code)).await;
    let Ok(RelayMessage::Found(finding)) = client.next().await else { panic!("no answer") };
    finding
}

async fn host(relay: &Relay) -> (Client, RoomCode) {
    let mut host = Client::latest(relay, 0).await;
    host.append(open(2)).await.unwrap();
    let code = code_of(&mut host).await.unwrap();
    (host, code)
}

/// No room has it, as it has no digit.
fn wrong() -> RoomCode {
    "AAAAAA".parse().unwrap()
}

#[tokio::test]
async fn a_code_outlasts_a_crash_and_ends_with_the_last_seat() {
    let mut relay = Relay::start("");
    let (_, code) = host(&relay).await;
    relay.kill();
    relay.start_again();
    assert_eq!(find(&relay, code, "").await, Finding::Room(room(0)));
    let (mut host, mut guest) = (Client::latest(&relay, 0).await, Client::latest(&relay, 1).await);
    assert_eq!([code_of(&mut host).await, code_of(&mut guest).await], [Some(code), None]);

    guest.append(sit(1)).await.unwrap();
    assert_eq!((code_of(&mut host).await, find(&relay, code, "").await), (None, Finding::Unknown));
    guest.append(Event::Vacate(1)).await.unwrap();
    assert_ne!(code_of(&mut host).await.unwrap(), code);
    assert_eq!(find(&relay, code, "").await, Finding::Unknown);
    assert!(!relay.log().contains(&code.to_string()));
}

#[tokio::test]
async fn a_code_lapses() {
    let relay = Relay::start("--keep-codes 10ms");
    let (mut host, code) = host(&relay).await;
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    assert_eq!(find(&relay, code, "").await, Finding::Unknown);
    assert_ne!(code_of(&mut host).await.unwrap(), code);
}

#[tokio::test]
async fn a_class_behind_one_address_gets_in_though_each_mistypes_three_times() {
    let relay = Relay::start("");
    let (_host, code) = host(&relay).await;
    for (tried, finding) in [(code, Finding::Room(room(0))), (wrong(), Finding::Unknown)].repeat(3) {
        assert_eq!(join_all((0..30).map(|_| find(&relay, tried, ""))).await, [finding; 30]);
    }
    assert_eq!(find(&relay, code, "").await, Finding::Room(room(0)));
}

#[tokio::test]
async fn past_the_limits_not_even_the_right_code_is_looked_up() {
    let relay = Relay::start(&format!("{BY_HEADER} --wrong-codes-per-address 5 --wrong-codes 8"));
    let (_host, code) = host(&relay).await;
    for (address, looked_up) in [("192.0.2.1", 5), ("192.0.2.2", 3)] {
        assert_eq!(find(&relay, code, address).await, Finding::Room(room(0)));
        let findings = join_all((0..20).map(|_| find(&relay, wrong(), address))).await;
        assert_eq!(findings.iter().filter(|&&finding| finding == Finding::Unknown).count(), looked_up);
        assert_eq!(find(&relay, code, address).await, Finding::TooManyTries);
    }
    assert_eq!(find(&relay, code, "192.0.2.3").await, Finding::TooManyTries);
    assert_eq!(Client::enter(&relay, 0, 1).await.append(sit(1)).await, Ok(()), "the link still works");
}
