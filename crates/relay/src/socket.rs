//! One WebSocket, from its hello to its close frame.

use std::{num::NonZeroU32, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use sternhalma_protocol::{
    ClientMessage, Closing, Event, LATEST_VERSION, Notice, RelayMessage, RoomCode, RoomId, VERSION,
};
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use crate::{
    admission::Address,
    hub::Hub,
    subscription::{Subscription, Visitor},
};

const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(4).expect("not zero");
/// An address may always have this many hellos on their way, whatever its limit on sockets.
const PENDING_SOCKETS_PER_ADDRESS: usize = 500;
/// Dropping a socket with unread data resets it, which can cost the client the close frame.
const LINGER: Duration = Duration::from_secs(1);

/// Why a socket's work is over.
enum End {
    ClientLeft,
    /// It came only to look for a code.
    Answered,
    Close(Closing),
}

impl From<Closing> for End {
    fn from(closing: Closing) -> Self {
        Self::Close(closing)
    }
}

pub struct Socket<'a> {
    socket: WebSocket,
    hub: &'a Hub,
    address: Address,
    rate_limiter: DefaultDirectRateLimiter,
}

impl<'a> Socket<'a> {
    pub fn new(socket: WebSocket, hub: &'a Hub, address: Address) -> Self {
        let rate = hub.limits.messages_per_second;
        let rate_limiter = RateLimiter::direct(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS)));
        Self { socket, hub, address, rate_limiter }
    }

    pub async fn serve(mut self, room: RoomId) {
        self.hub.metrics.sockets.inc();
        let Err(end) = self.run(room).await;
        self.hub.metrics.sockets.dec();
        match end {
            End::Close(closing) => self.close(closing).await,
            End::Answered => {
                let _ = timeout(LINGER, SinkExt::close(&mut self.socket)).await;
            }
            // Sends the answer to the client's close frame.
            End::ClientLeft => {
                let _ = timeout(LINGER, self.socket.flush()).await;
            }
        }
    }

    pub async fn close(mut self, closing: Closing) {
        self.hub.metrics.count_closing(closing);
        tracing::debug!(reason = ?closing, "socket closed");
        let frame = CloseFrame { code: closing.code(), reason: closing.to_string().into() };
        let close_handshake = async {
            self.socket.send(Message::Close(Some(frame))).await.ok()?;
            if closing == Closing::TooLong {
                // The rest of that frame can never be read, so there is no answer to wait for.
                std::future::pending::<()>().await;
            }
            while self.socket.recv().await?.is_ok() {}
            Some(())
        };
        let _ = timeout(LINGER, close_handshake).await;
    }

    async fn run(&mut self, room: RoomId) -> Result<std::convert::Infallible, End> {
        let (hub, limits) = (self.hub, &self.hub.limits);
        let visitor = match self.first_message().await? {
            ClientMessage::Hello { protocol: ..VERSION, .. } => return Err(Closing::ClientOutdated.into()),
            ClientMessage::Hello { protocol: protocol @ ..=LATEST_VERSION, secret } => {
                Visitor { secret, knows_version_2: protocol >= 2, is_follower: false }
            }
            ClientMessage::Hello { .. } => return Err(Closing::RelayOutdated.into()),
            ClientMessage::Follow { secret } => Visitor { secret, knows_version_2: true, is_follower: true },
            ClientMessage::Find(code) => return Err(self.find(code).await?),
            _ => return Err(Closing::NoHello.into()),
        };
        let counted = hub.joined_sockets.count(self.address);
        // Followers leave half of the sockets to those who come to play.
        let share = if visitor.is_follower { 2 } else { 1 };
        let is_crowded =
            counted.total > limits.max_sockets / share || counted.from_address > limits.max_sockets_per_address / share;
        let guard = hub.hold(room);
        let (mut subscription, welcome) = Subscription::join(&guard.room, hub.services(), visitor, is_crowded).await?;
        self.send(welcome).await?;

        let mut deadline = Instant::now() + limits.patience;
        let mut is_pinged = false;
        let stopping = hub.stopping.cancelled();
        tokio::pin!(stopping);
        loop {
            tokio::select! {
                biased;
                () = subscription.changed() => self.send(subscription.updates()?).await?,
                () = &mut stopping => return Err(Closing::Restarting.into()),
                heard = self.receive() => {
                    if let Some(message) = heard? {
                        self.answer(&mut subscription, message).await?;
                    }
                    deadline = Instant::now() + limits.patience;
                    is_pinged = false;
                }
                () = sleep_until(deadline) => {
                    if is_pinged {
                        return Err(Closing::Silent.into());
                    }
                    // A browser answers this even for a tab whose timers it has slowed.
                    self.write([Message::Ping(Default::default())]).await?;
                    deadline = Instant::now() + limits.patience;
                    is_pinged = true;
                }
            }
        }
    }

    async fn first_message(&mut self) -> Result<ClientMessage, End> {
        let hub = self.hub;
        let waiting = hub.pending_sockets.count(self.address);
        if waiting.from_address > hub.limits.max_sockets_per_address.max(PENDING_SOCKETS_PER_ADDRESS) {
            return Err(Closing::Crowded.into());
        }
        let deadline = Instant::now() + hub.limits.patience;
        loop {
            let heard = hub.stopping.run_until_cancelled(timeout_at(deadline, self.receive())).await;
            if let Some(message) = heard.ok_or(Closing::Restarting)?.map_err(|_| Closing::Silent)?? {
                return Ok(message);
            }
        }
    }

    async fn find(&mut self, code: RoomCode) -> Result<End, End> {
        let Hub { code_finder, store, limits, .. } = self.hub;
        let finding = code_finder.find(store, limits, self.address, code).await.ok_or(Closing::Storage)?;
        self.send(vec![RelayMessage::Found(finding)]).await?;
        Ok(End::Answered)
    }

    async fn answer(&mut self, subscription: &mut Subscription<'_>, message: ClientMessage) -> Result<(), End> {
        let is_ping = message == ClientMessage::Ping;
        let reply = match message {
            ClientMessage::Ping => Some(RelayMessage::Pong),
            ClientMessage::Idle(is_idle) => {
                subscription.change(|socket| socket.is_idle = is_idle);
                None
            }
            ClientMessage::Hidden(is_hidden) => {
                subscription.change(|socket| socket.is_hidden = is_hidden);
                None
            }
            ClientMessage::Append { at, event } => self.append(subscription, at, event, &[]).await,
            ClientMessage::AppendAndWake { at, event, wake } => self.append(subscription, at, event, &wake).await,
            ClientMessage::AskCode => Some(RelayMessage::Code(subscription.code().await)),
            ClientMessage::AskSeatKey => Some(RelayMessage::SeatKey(subscription.seat_key().await)),
            ClientMessage::Subscribe(address) => Some(RelayMessage::Subscribed(subscription.subscribe(address).await)),
            _ => return Err(Closing::Malformed.into()),
        };
        // The updates go first, so that a refused client can see what overtook it.
        let mut messages = subscription.updates()?;
        messages.extend(is_ping.then(|| subscription.time_now()).flatten());
        messages.extend(reply);
        self.send(messages).await
    }

    /// Gives the refusal, if there is one.
    async fn append(
        &mut self,
        subscription: &Subscription<'_>,
        at: usize,
        event: Event,
        wake: &[(usize, Notice)],
    ) -> Option<RelayMessage> {
        let Err(reason) = subscription.append(self.address, at, event).await else {
            subscription.wake(wake);
            return None;
        };
        self.hub.metrics.count_refusal(reason);
        Some(RelayMessage::Refused { at, reason })
    }

    /// Nothing for the socket's own pings and pongs.
    async fn receive(&mut self) -> Result<Option<ClientMessage>, End> {
        let frame = self.socket.recv().await.ok_or(End::ClientLeft)?.map_err(end_for_error)?;
        self.rate_limiter.check().map_err(|_| Closing::TooManyMessages)?;
        match frame {
            Message::Text(text) => Ok(Some(ClientMessage::decode(&text).map_err(|_| Closing::Malformed)?)),
            Message::Binary(_) => Err(Closing::Malformed.into()),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
            Message::Close(_) => Err(End::ClientLeft),
        }
    }

    async fn send(&mut self, messages: Vec<RelayMessage>) -> Result<(), End> {
        self.write(messages.into_iter().map(|message| Message::text(message.encode()))).await
    }

    async fn write(&mut self, frames: impl IntoIterator<Item = Message>) -> Result<(), End> {
        let writing = async {
            for frame in frames {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await
        };
        timeout(self.hub.limits.patience, writing).await.map_err(|_| Closing::Silent)?.map_err(|_| End::ClientLeft)
    }
}

fn end_for_error(error: axum::Error) -> End {
    use tungstenite::error::{Error, ProtocolError};
    match error.into_inner().downcast_ref::<Error>() {
        Some(Error::Capacity(_)) => Closing::TooLong.into(),
        Some(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => End::ClientLeft,
        Some(Error::Protocol(_) | Error::Utf8(_)) => Closing::Malformed.into(),
        _ => End::ClientLeft,
    }
}
