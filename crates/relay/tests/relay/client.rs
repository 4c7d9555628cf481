//! A socket that sends exactly what a test says.

use futures_util::{SinkExt, StreamExt};
use sternhalma_protocol::{
    ClientMessage, Closing, Entry, Event, LATEST_VERSION, Moment, Presence, Refusal, RelayMessage, VERSION,
};
use tokio::time::timeout;
use tokio_tungstenite::{
    connect_async,
    tungstenite::{Message, client::IntoClientRequest},
};

use crate::{
    PATIENCE,
    follower::{WebSocket, room, secret},
    open,
    process::Relay,
    sit,
};

#[derive(Debug)]
pub struct Client {
    pub socket: WebSocket,
    pub log: Vec<Entry>,
    pub presence: Presence,
    pub times: Vec<Moment>,
    pub now: Moment,
}

impl Client {
    pub async fn connect(relay: &Relay, number: usize, headers: &[(&'static str, &str)]) -> Self {
        let mut request = format!("ws://{}/ws/{}", relay.address, room(number)).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().append(name, value.parse().unwrap());
        }
        Self {
            socket: connect_async(request).await.unwrap().0,
            log: Vec::new(),
            presence: Presence::default(),
            times: Vec::new(),
            now: Moment::default(),
        }
    }

    pub async fn hello(mut self, who: usize) -> Result<Self, Closing> {
        self.send(ClientMessage::Hello { protocol: VERSION, secret: secret(who) }).await;
        assert!(matches!(self.next().await?, RelayMessage::Welcome { .. }));
        Ok(self)
    }

    /// In room 0, with a first message of version 2.
    pub async fn greet(relay: &Relay, greeting: ClientMessage) -> Result<Self, Closing> {
        let mut client = Self::connect(relay, 0, &[]).await;
        client.send(greeting).await;
        assert!(matches!(client.next().await?, RelayMessage::Times { at: 0, .. }));
        assert!(matches!(client.next().await?, RelayMessage::Welcome { .. }));
        Ok(client)
    }

    pub async fn latest(relay: &Relay, who: usize) -> Self {
        Self::greet(relay, ClientMessage::Hello { protocol: LATEST_VERSION, secret: secret(who) }).await.unwrap()
    }

    /// Gives the answer, past any news that comes before it.
    pub async fn ask(&mut self, question: ClientMessage) -> RelayMessage {
        self.catch_up().await;
        self.send(question).await;
        loop {
            match self.next().await.unwrap() {
                RelayMessage::Presence(_) => {}
                answer => return answer,
            }
        }
    }

    pub async fn try_enter(relay: &Relay, room: usize, who: usize) -> Result<Self, Closing> {
        Self::connect(relay, room, &[]).await.hello(who).await
    }

    pub async fn enter(relay: &Relay, room: usize, who: usize) -> Self {
        Self::try_enter(relay, room, who).await.unwrap()
    }

    /// Room 0, with client 0 as its host and client 1 in the other seat.
    pub async fn pair(relay: &Relay) -> (Self, Self) {
        let mut host = Self::enter(relay, 0, 0).await;
        host.append(open(2)).await.unwrap();
        let mut guest = Self::enter(relay, 0, 1).await;
        guest.append(sit(1)).await.unwrap();
        host.catch_up().await;
        (host, guest)
    }

    pub async fn send(&mut self, message: ClientMessage) {
        self.socket.send(Message::text(message.encode())).await.unwrap();
    }

    pub async fn next(&mut self) -> Result<RelayMessage, Closing> {
        let frame = loop {
            match timeout(PATIENCE, self.socket.next()).await.expect("an answer").expect("a close frame").unwrap() {
                Message::Text(frame) => break frame,
                Message::Close(frame) => {
                    let frame = frame.expect("a reason");
                    let closing = Closing::from_code(frame.code.into()).expect("a known code");
                    assert_eq!(frame.reason, closing.to_string());
                    return Err(closing);
                }
                _ => {}
            }
        };
        let message = RelayMessage::decode(&frame).unwrap();
        match message.clone() {
            RelayMessage::Welcome { log, presence, .. } => {
                self.log = log;
                self.presence = presence;
            }
            RelayMessage::Appended { at, entries } => {
                assert_eq!(at, self.log.len());
                self.log.extend(entries);
            }
            RelayMessage::Times { at, times, now } => {
                assert_eq!(at, self.times.len());
                self.times.extend(times);
                self.now = now;
            }
            RelayMessage::Presence(presence) => self.presence = presence,
            _ => {}
        }
        Ok(message)
    }

    pub async fn append(&mut self, event: Event) -> Result<(), Refusal> {
        self.append_at(self.log.len(), event).await
    }

    pub async fn append_at(&mut self, at: usize, event: Event) -> Result<(), Refusal> {
        self.send(ClientMessage::Append { at, event: event.clone() }).await;
        if let Some(refusal) = self.catch_up().await {
            return Err(refusal);
        }
        assert_eq!(self.log[at].event, event);
        Ok(())
    }

    /// Reads all that the relay has for it so far, and gives the last refusal in that.
    pub async fn catch_up(&mut self) -> Option<Refusal> {
        self.send(ClientMessage::Ping).await;
        let mut refusal = None;
        loop {
            match self.next().await.unwrap() {
                RelayMessage::Pong => return refusal,
                RelayMessage::Refused { reason, .. } => refusal = Some(reason),
                _ => {}
            }
        }
    }

    pub async fn until(&mut self, condition: impl Fn(&Self) -> bool) {
        while !condition(self) {
            self.next().await.unwrap();
        }
    }

    pub async fn closing(&mut self) -> Closing {
        loop {
            if let Err(closing) = self.next().await {
                return closing;
            }
        }
    }
}
