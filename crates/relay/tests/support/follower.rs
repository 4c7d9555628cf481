//! A client that does what the page does, with the same `Replica` and `Line`.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_protocol::{
    ClientMessage, Closing, LATEST_VERSION, Line, LineEvent, Notice, PushAddress, RelayMessage, Replica, RoomId,
    Secret, Step, VERSION,
};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until, timeout_at},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

pub type WebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub fn room(number: usize) -> RoomId {
    RoomId::from_bytes((number as u128 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835).to_be_bytes())
}

pub fn secret(number: usize) -> Secret {
    Secret::from_bytes(room(number + (1 << 30)).to_bytes())
}

/// What a client of version 2 adds: it takes pushes, and each of its appends wakes the other seat.
#[derive(Clone)]
pub struct HiddenPlayer {
    pub address: PushAddress,
    pub other_seat: usize,
}

pub struct Follower {
    pub replica: Replica,
    url: String,
    secret: Secret,
    player: Option<HiddenPlayer>,
    line: Line,
    socket: Option<WebSocket>,
    timer: Instant,
    rng: Xoshiro256PlusPlus,
}

impl Follower {
    pub async fn dial(address: &str, room: RoomId, who: usize) -> Self {
        Self::dial_as(address, room, who, None).await
    }

    pub async fn dial_as(address: &str, room: RoomId, who: usize, player: Option<HiddenPlayer>) -> Self {
        let mut follower = Self {
            replica: Replica::default(),
            url: format!("ws://{address}/ws/{room}"),
            secret: secret(who),
            player,
            line: Line::default(),
            socket: None,
            timer: Instant::now(),
            rng: Xoshiro256PlusPlus::seed_from_u64(who as u64),
        };
        follower.handle(LineEvent::Dial).await;
        follower
    }

    /// Sends what is due, then deals with one thing, or returns at `limit`.
    pub async fn step(&mut self, limit: Instant) {
        if let Some(append) = self.replica.next_append(|draft| Some(draft.event.clone())) {
            self.send(match (append, &self.player) {
                (ClientMessage::Append { at, event }, Some(player)) => {
                    ClientMessage::AppendAndWake { at, event, wake: vec![(player.other_seat, Notice::Turn)] }
                }
                (append, _) => append,
            })
            .await;
        }
        let wake = self.timer.min(limit);
        let heard = match &mut self.socket {
            Some(socket) => timeout_at(wake, socket.next()).await.ok(),
            None => {
                sleep_until(wake).await;
                None
            }
        };
        let event = match heard {
            None if wake < self.timer => return,
            None => LineEvent::Timer,
            Some(Some(Ok(Message::Text(frame)))) => {
                let message = RelayMessage::decode(&frame).unwrap();
                let is_welcome = matches!(message, RelayMessage::Welcome { .. });
                // The relay takes an address only from someone who has a seat, as both have by the second entry.
                let was_early = self.replica.entries().len() < 2;
                self.replica.receive(message).unwrap();
                if let Some(player) =
                    self.player.clone().filter(|_| (is_welcome || was_early) && self.replica.entries().len() >= 2)
                {
                    self.send(ClientMessage::Hidden(true)).await;
                    self.send(ClientMessage::Subscribe(player.address)).await;
                }
                assert!(self.replica.fork().is_none(), "the relay has lost an entry that it had published");
                if is_welcome { LineEvent::Welcomed } else { LineEvent::Heard }
            }
            Some(Some(Ok(Message::Close(Some(frame))))) => LineEvent::Closed(Closing::from_code(frame.code.into())),
            Some(Some(Ok(_))) => return,
            Some(_) => LineEvent::Closed(None),
        };
        self.handle(event).await;
    }

    async fn handle(&mut self, event: LineEvent) {
        let mut next = Some(event);
        while let Some(event) = next.take() {
            let orders = self.line.handle(event, self.rng.next_u32());
            if let Some(ms) = orders.timer_ms {
                self.timer = Instant::now() + Duration::from_millis(ms.into());
            }
            match orders.step {
                Some(Step::Ping) => self.send(ClientMessage::Ping).await,
                Some(Step::Connect) => {
                    let config = WebSocketConfig::default().read_buffer_size(1024);
                    self.socket =
                        connect_async_with_config(&self.url, Some(config), true).await.ok().map(|pair| pair.0);
                    let protocol = if self.player.is_some() { LATEST_VERSION } else { VERSION };
                    self.send(ClientMessage::Hello { protocol, secret: self.secret }).await;
                    next = Some(if self.socket.is_some() { LineEvent::Opened } else { LineEvent::Closed(None) });
                }
                Some(_) => {
                    self.socket = None;
                    self.replica.disconnected();
                }
                None => {}
            }
        }
    }

    async fn send(&mut self, message: ClientMessage) {
        if let Some(socket) = &mut self.socket {
            let _ = socket.send(Message::text(message.encode())).await;
        }
    }
}
