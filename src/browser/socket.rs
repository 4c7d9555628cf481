//! The socket to a room's relay. A [`Line`] decides when it connects, pings and gives up.

use std::{cell::RefCell, future::poll_fn, rc::Rc, task::Poll};

use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::{Message, State as SocketState, WebSocketError, futures::WebSocket};
use gloo_timers::callback::Timeout;
use leptos::task::spawn_local;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_client::{
    app::Device,
    room::{self, Outage},
};
use sternhalma_protocol::{ClientMessage, Closing, Line, LineEvent, RelayMessage, RoomId, Step, VERSION};

use super::{device::Browser, relay_address};

/// Dropping it closes the socket, and nothing more is reported.
pub struct Socket(Handle);

#[derive(Clone)]
struct Handle(Rc<Shared>);

struct Shared {
    room: RoomId,
    /// The first message of each attempt.
    greeting: RefCell<ClientMessage>,
    report: Box<dyn Fn(room::Input)>,
    /// Spreads the attempts of many pages, so that they do not all reach a restarted relay at once.
    jitter: RefCell<Xoshiro256PlusPlus>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    line: Line,
    timer: Option<Timeout>,
    /// Counts the attempts, so that one that was given up can tell.
    attempt: u32,
    socket: Option<WebSocket>,
    relay: Option<String>,
    /// Whether the last attempt reached the relay as a plain request.
    lacks_upgrade: bool,
}

impl Socket {
    pub fn open(room: RoomId, greeting: ClientMessage, report: impl Fn(room::Input) + 'static) -> Self {
        let jitter = RefCell::new(Xoshiro256PlusPlus::seed_from_u64(Browser::new().seed().into()));
        let socket = Self(Handle(Rc::new(Shared {
            room,
            greeting: greeting.into(),
            report: Box::new(report),
            jitter,
            state: RefCell::default(),
        })));
        socket.0.handle(LineEvent::Dial);
        socket
    }

    /// Starts afresh, and looks up the relay again.
    pub fn redial(&self) {
        self.0.0.state.borrow_mut().relay = None;
        self.0.handle(LineEvent::Dial);
    }

    pub fn wake(&self) {
        self.0.handle(LineEvent::Woke);
    }

    /// It may be lost. The replica sends again whatever matters.
    pub fn send(&self, message: &ClientMessage) {
        self.0.send(message);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Handle {
    fn handle(&self, event: LineEvent) {
        let orders = self.0.state.borrow_mut().line.handle(event, self.0.jitter.borrow_mut().random());
        if let Some(ms) = orders.timer_ms {
            let handle = self.clone();
            self.0.state.borrow_mut().timer = Some(Timeout::new(ms, move || handle.handle(LineEvent::Timer)));
        }
        match (orders.step, event) {
            (None, _) => {}
            (Some(Step::Ping), _) => self.send(&ClientMessage::Ping),
            (Some(Step::Connect), _) => spawn_local(self.clone().run(self.hang_up())),
            (Some(_), LineEvent::Closed(Some(closing))) => self.lose(Outage::Closed(closing)),
            (Some(_), LineEvent::Closed(None)) if self.0.state.borrow().lacks_upgrade => self.lose(Outage::NoUpgrade),
            (Some(_), _) => self.lose(Outage::Unreachable),
        }
    }

    fn send(&self, message: &ClientMessage) {
        let mut state = self.0.state.borrow_mut();
        if let Some(socket) = state.socket.as_mut().filter(|socket| matches!(socket.state(), SocketState::Open)) {
            let _ = socket.start_send_unpin(Message::Text(message.encode()));
        }
    }

    /// Gives the number of the next attempt.
    fn hang_up(&self) -> u32 {
        let mut state = self.0.state.borrow_mut();
        state.socket = None;
        state.lacks_upgrade = false;
        state.attempt += 1;
        state.attempt
    }

    fn lose(&self, outage: Outage) {
        self.hang_up();
        (self.0.report)(room::Input::Lost(outage));
    }

    fn stop(&self) {
        self.hang_up();
        let mut state = self.0.state.borrow_mut();
        state.line = Line::default();
        state.timer = None;
    }

    async fn run(self, attempt: u32) {
        let opened = self.open().await;
        if self.0.state.borrow().attempt != attempt {
            return;
        }
        match opened {
            Ok(socket) => self.0.state.borrow_mut().socket = Some(socket),
            Err(Outage::Unreachable) => return self.handle(LineEvent::Closed(None)),
            Err(outage) => {
                self.stop();
                return self.lose(outage);
            }
        }
        match self.converse(attempt).await {
            Some(Some(Closing::RelayOutdated)) if self.fall_back() => self.handle(LineEvent::Dial),
            Some(closing) => self.handle(LineEvent::Closed(closing)),
            None => {}
        }
    }

    /// A relay of version 1 still serves the rooms that use nothing newer. Gives whether that is yet to be tried.
    fn fall_back(&self) -> bool {
        let ClientMessage::Hello { protocol, .. } = &mut *self.0.greeting.borrow_mut() else { return false };
        std::mem::replace(protocol, VERSION) > VERSION
    }

    async fn open(&self) -> Result<WebSocket, Outage> {
        let known = self.0.state.borrow().relay.clone();
        let relay = if let Some(relay) = known { relay } else { relay_address::find().await? };
        let socket = WebSocket::open(&format!("{relay}{}", self.0.room));
        self.0.state.borrow_mut().relay = Some(relay);
        socket.map_err(|_| Outage::InsecureAddress)
    }

    /// Gives the relay's reason for closing, or nothing at all if this attempt was given up.
    async fn converse(&self, attempt: u32) -> Option<Option<Closing>> {
        // The socket is also ready when it has failed, and then what follows is an error.
        let _ = self.wait(attempt, &mut WebSocket::poll_ready_unpin).await?;
        if !self.is_open() {
            return self.diagnose(attempt).await.then_some(None);
        }
        self.send(&self.0.greeting.borrow());
        self.handle(LineEvent::Opened);
        loop {
            let frame = match self.wait(attempt, &mut WebSocket::poll_next_unpin).await? {
                Some(Ok(Message::Text(frame))) => frame,
                Some(Err(WebSocketError::ConnectionClose(close))) => return Some(Closing::from_code(close.code)),
                _ => return Some(None),
            };
            let Ok(message) = RelayMessage::decode(&frame) else { return Some(Some(Closing::ClientOutdated)) };
            match message {
                RelayMessage::Welcome { .. } => self.handle(LineEvent::Welcomed),
                // What it announces is still to come.
                RelayMessage::Times { .. } => {}
                _ => self.handle(LineEvent::Heard),
            }
            (self.0.report)(room::Input::Heard(message));
        }
    }

    fn is_open(&self) -> bool {
        self.0.state.borrow().socket.as_ref().is_some_and(|socket| matches!(socket.state(), SocketState::Open))
    }

    /// A page is not told why a handshake failed, so it asks again without one. Gives whether the attempt still counts.
    async fn diagnose(&self, attempt: u32) -> bool {
        let relay = self.0.state.borrow().relay.clone().unwrap_or_default();
        let lacks_upgrade = relay_address::wants_upgrade(&format!("{relay}{}", self.0.room)).await;
        let mut state = self.0.state.borrow_mut();
        state.lacks_upgrade = lacks_upgrade && state.attempt == attempt;
        state.attempt == attempt
    }

    /// The socket is borrowed only while it is polled, so that it can be written to or dropped meanwhile.
    async fn wait<T>(
        &self,
        attempt: u32,
        poll: &mut dyn FnMut(&mut WebSocket, &mut std::task::Context) -> Poll<T>,
    ) -> Option<T> {
        poll_fn(|context| match &mut *self.0.state.borrow_mut() {
            State { socket: Some(socket), attempt: current, .. } if *current == attempt => {
                poll(socket, context).map(Some)
            }
            _ => Poll::Ready(None),
        })
        .await
    }
}
