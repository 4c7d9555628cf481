//! The socket to a room's relay. A [`Line`] decides when it connects, pings and gives up.

use std::{cell::RefCell, future::poll_fn, rc::Rc, task::Poll, time::Duration};

use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::{Message, State as SocketState, WebSocketError, futures::WebSocket};
use leptos::{prelude::set_timeout, task::spawn_local};
use sternhalma_protocol::{ClientMessage, Closing, Line, LineEvent, RelayMessage, RoomId, Secret, Step, VERSION};

use super::{random, relay_address};
use crate::session::{Outage, RoomInput};

/// Dropping it closes the socket, and nothing more is reported.
pub struct Socket(Handle);

#[derive(Clone)]
struct Handle(Rc<Shared>);

struct Shared {
    room: RoomId,
    secret: Secret,
    report: Box<dyn Fn(RoomInput)>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    line: Line,
    /// Counts the timers, of which only the last one matters.
    timer: u32,
    /// Counts the attempts, so that one that was given up can tell.
    attempt: u32,
    socket: Option<WebSocket>,
    relay: Option<String>,
}

impl Socket {
    pub fn open(room: RoomId, secret: Secret, report: impl Fn(RoomInput) + 'static) -> Self {
        let socket =
            Self(Handle(Rc::new(Shared { room, secret, report: Box::new(report), state: RefCell::default() })));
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
        let orders = self.0.state.borrow_mut().line.handle(event, random());
        orders.timer_ms.into_iter().for_each(|ms| self.set_timer(ms));
        match (orders.step, event) {
            (None, _) => {}
            (Some(Step::Ping), _) => self.send(&ClientMessage::Ping),
            (Some(Step::Connect), _) => spawn_local(self.clone().run(self.hang_up())),
            (Some(_), LineEvent::Closed(Some(closing))) => self.lose(Outage::Closed(closing)),
            (Some(_), _) => self.lose(Outage::Unreachable),
        }
    }

    fn set_timer(&self, ms: u32) {
        self.0.state.borrow_mut().timer += 1;
        let (handle, timer) = (self.clone(), self.0.state.borrow().timer);
        let run_out = move || {
            if handle.0.state.borrow().timer == timer {
                handle.handle(LineEvent::Timer);
            }
        };
        set_timeout(run_out, Duration::from_millis(ms.into()));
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
        state.attempt += 1;
        state.attempt
    }

    fn lose(&self, outage: Outage) {
        self.hang_up();
        (self.0.report)(RoomInput::Lost(outage));
    }

    fn stop(&self) {
        self.hang_up();
        self.0.state.borrow_mut().line = Line::default();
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
        if let Some(closing) = self.converse(attempt).await {
            self.handle(LineEvent::Closed(closing));
        }
    }

    async fn open(&self) -> Result<WebSocket, Outage> {
        let known = self.0.state.borrow().relay.clone();
        let relay = if let Some(relay) = known { relay } else { relay_address::find().await? };
        let socket = WebSocket::open(&format!("{relay}{}", self.0.room));
        self.0.state.borrow_mut().relay = Some(relay);
        socket.map_err(|_| {
            Outage::Misconfigured("the browser will not reach this site’s relay: a secure page needs an https relay")
        })
    }

    /// Gives the relay's reason for closing, or nothing at all if this attempt was given up.
    async fn converse(&self, attempt: u32) -> Option<Option<Closing>> {
        // The socket is also ready when it has failed, and then what follows is an error.
        let _ = self.wait(attempt, &mut WebSocket::poll_ready_unpin).await?;
        self.send(&ClientMessage::Hello { protocol: VERSION, secret: self.0.secret });
        self.handle(LineEvent::Opened);
        loop {
            let frame = match self.wait(attempt, &mut WebSocket::poll_next_unpin).await? {
                Some(Ok(Message::Text(frame))) => frame,
                Some(Err(WebSocketError::ConnectionClose(close))) => return Some(Closing::from_code(close.code)),
                _ => return Some(None),
            };
            let Ok(message) = RelayMessage::decode(&frame) else { return Some(Some(Closing::ClientOutdated)) };
            self.handle(if matches!(message, RelayMessage::Welcome { .. }) {
                LineEvent::Welcomed
            } else {
                LineEvent::Heard
            });
            (self.0.report)(RoomInput::Heard(message));
        }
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
