//! A client that does what the page does, with the same `Replica` and `Line`.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_protocol::{
    ClientMessage, Closing, Line, LineEvent, RelayMessage, Replica, RoomId, Secret, Step, VERSION,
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

pub struct Follower {
    pub replica: Replica,
    url: String,
    secret: Secret,
    line: Line,
    socket: Option<WebSocket>,
    timer: Instant,
    rng: Xoshiro256PlusPlus,
}

impl Follower {
    pub async fn dial(address: &str, room: RoomId, who: usize) -> Self {
        let mut follower = Self {
            replica: Replica::default(),
            url: format!("ws://{address}/ws/{room}"),
            secret: secret(who),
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
            self.send(append).await;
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
                self.replica.receive(message).unwrap();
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
                    self.send(ClientMessage::Hello { protocol: VERSION, secret: self.secret }).await;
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
