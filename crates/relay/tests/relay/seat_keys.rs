use sternhalma_protocol::{ClientMessage, Event, LATEST_VERSION, Refusal, RelayMessage, Secret, VERSION};

use crate::{act, client::Client, open, process::Relay, sit};

async fn key_of(client: &mut Client) -> Option<Secret> {
    let RelayMessage::SeatKey(key) = client.ask(ClientMessage::AskSeatKey).await else { panic!("no answer") };
    key
}

#[tokio::test]
async fn a_key_is_its_owner_in_that_room_alone_and_outlasts_a_crash() {
    let mut relay = Relay::start("");
    let (mut host, _guest) = Client::pair(&relay).await;
    Client::enter(&relay, 1, 0).await.append(open(2)).await.unwrap();
    let key = key_of(&mut host).await.unwrap();
    assert_eq!([key_of(&mut host).await, key_of(&mut Client::latest(&relay, 2).await).await], [Some(key), None]);
    relay.kill();
    relay.start_again();

    let _guest = Client::enter(&relay, 0, 1).await;
    let mut phone =
        Client::greet(&relay, ClientMessage::Hello { protocol: LATEST_VERSION, secret: key }).await.unwrap();
    assert_eq!(phone.append(Event::Vacate(1)).await, Ok(()), "only a host may free someone who is there");
    assert_eq!((phone.log[2].by, key_of(&mut phone).await), (host.log[0].by, Some(key)));

    let mut elsewhere = Client::connect(&relay, 1, &[]).await;
    elsewhere.send(ClientMessage::Hello { protocol: VERSION, secret: key }).await;
    elsewhere.next().await.unwrap();
    assert_eq!(elsewhere.append(act("a")).await, Err(Refusal::NotSeated));
}

#[tokio::test]
async fn a_key_ends_for_good_with_its_owners_last_seat() {
    let mut relay = Relay::start("");
    let (_host, mut guest) = Client::pair(&relay).await;
    let key = key_of(&mut guest).await.unwrap();
    let hello = ClientMessage::Hello { protocol: LATEST_VERSION, secret: key };
    let mut phone = Client::greet(&relay, hello.clone()).await.unwrap();
    guest.append(Event::Vacate(1)).await.unwrap();
    assert!(!phone.closing().await.is_final());
    guest.append(sit(1)).await.unwrap();
    assert_ne!(key_of(&mut guest).await, Some(key));
    relay.kill();
    relay.start_again();
    assert_eq!(Client::greet(&relay, hello).await.unwrap().append(act("a")).await, Err(Refusal::NotSeated));
}
