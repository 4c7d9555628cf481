use futures_util::SinkExt;
use sternhalma_protocol::{ClientMessage, Closing, LATEST_VERSION, MAX_FRAME_BYTES, VERSION};
use tokio::{io::AsyncReadExt, net::TcpStream};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::{PATIENCE, act, client::Client, follower::secret, process::Relay};

fn hello(protocol: u32) -> Message {
    Message::text(ClientMessage::Hello { protocol, secret: secret(9) }.encode())
}

#[tokio::test]
async fn a_bad_frame_closes_that_socket_alone_with_a_reason() {
    let relay = Relay::start("");
    let (mut host, _guest) = Client::pair(&relay).await;
    let cases = [
        (Message::text("x".repeat(MAX_FRAME_BYTES + 1)), Closing::TooLong),
        (Message::binary(&b"\"ping\""[..]), Closing::Malformed),
        (Message::Frame(Frame::message(vec![0xff, 0xfe], OpCode::Data(Data::Text), true)), Closing::Malformed),
        (Message::text(""), Closing::Malformed),
        (Message::text("[".repeat(10_000)), Closing::Malformed),
        (Message::text(r#"{"append":{"at":-1,"event":{"act":"a"}}}"#), Closing::Malformed),
        (hello(VERSION), Closing::Malformed),
    ];
    for (frame, closing) in cases {
        let mut client = Client::enter(&relay, 0, 1).await;
        client.socket.send(frame).await.unwrap();
        assert_eq!(client.closing().await, closing);
    }
    assert_eq!(host.append_at(2, act("a")).await, Ok(()));
}

#[tokio::test]
async fn the_first_message_must_be_a_hello_of_this_version() {
    let relay = Relay::start("");
    let cases = [
        (Message::text("\"ping\""), Closing::NoHello),
        (Message::text(r#"{"hello":{"protocol":1,"secret":"short"}}"#), Closing::Malformed),
        (hello(VERSION - 1), Closing::ClientOutdated),
        (hello(LATEST_VERSION + 1), Closing::RelayOutdated),
    ];
    for (frame, closing) in cases {
        let mut client = Client::connect(&relay, 0, &[]).await;
        client.socket.send(frame).await.unwrap();
        assert_eq!(client.next().await, Err(closing));
        assert!(closing.is_final());
    }
}

#[tokio::test]
async fn a_connection_that_says_nothing_is_closed() {
    let relay = Relay::start("--patience 1s");
    let mut without_a_request = TcpStream::connect(&relay.address).await.unwrap();
    assert_eq!(Client::connect(&relay, 0, &[]).await.next().await, Err(Closing::Silent));
    let mut answer = Vec::new();
    assert!(tokio::time::timeout(PATIENCE, without_a_request.read_to_end(&mut answer)).await.is_ok());
}

#[tokio::test]
async fn only_the_relays_own_origin_and_the_named_ones_get_in() {
    let relay = Relay::start("--allow-origin HTTPS://Games.Example:443/");
    let try_enter =
        async |relay: &Relay, origin: &str| Client::connect(relay, 0, &[("origin", origin)]).await.hello(0).await.err();
    assert_eq!(try_enter(&relay, &format!("http://{}", relay.address)).await, None);
    assert_eq!(try_enter(&relay, "https://games.example").await, None);
    for stranger in ["http://games.example", "https://games.example.org", "http://127.0.0.1:1", "null"] {
        assert_eq!(try_enter(&relay, stranger).await, Some(Closing::Origin), "{stranger}");
    }
    assert_eq!(try_enter(&Relay::start("--allow-origin *"), "https://any.example").await, None);
}
