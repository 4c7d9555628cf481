//! Heartbeat and backoff: when a client connects, pings and gives up on a socket. It needs only one timer.

use crate::Closing;

/// Silence is noticed after this and `PONG_MS` together.
const PING_AFTER_MS: u32 = 10_000;
const PONG_MS: u32 = 10_000;
/// After waking, a socket is more likely dead than slow.
const PONG_ON_WAKING_MS: u32 = 2_000;
const OPEN_MS: u32 = 10_000;
/// A welcome holds the whole log, which can be long on a slow line.
const WELCOME_MS: u32 = 30_000;
const FIRST_RETRY_MS: u32 = 1_000;
const MAX_RETRY_MS: u32 = 12_000;

/// What can happen to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineEvent {
    /// The player asked to connect: at first, or after the line had stopped.
    Dial,
    /// The socket opened, and the hello is sent.
    Opened,
    /// The welcome came.
    Welcomed,
    /// Any later message came.
    Heard,
    /// The socket closed or never opened, with the relay's reason if it gave one.
    Closed(Option<Closing>),
    /// The timer ran out.
    Timer,
    /// The device woke up, or its network changed.
    Woke,
}

/// What to do with the socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Forget the socket, if there is one, and open another.
    Connect,
    /// Send a ping.
    Ping,
    /// Forget the socket.
    HangUp,
}

/// What a [`Line`] wants done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Orders {
    /// What to do now.
    pub step: Option<Step>,
    /// Sets the timer afresh, to this many milliseconds. Otherwise it runs on.
    pub timer_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Stopped,
    BackingOff,
    Connecting,
    Up,
    Pinged,
}

/// Keeps a client connected, with a heartbeat and with backoff. It starts stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    phase: Phase,
    /// Since the last welcome.
    failures: u32,
}

impl Line {
    /// Says what to do about `event`. `chance` is any random number, and spreads the clients' retries.
    pub fn handle(&mut self, event: LineEvent, chance: u32) -> Orders {
        let (phase, step, timer_ms) = match (self.phase, event) {
            (_, LineEvent::Dial)
            | (Phase::BackingOff, LineEvent::Timer | LineEvent::Woke)
            | (Phase::Connecting, LineEvent::Woke) => (Phase::Connecting, Some(Step::Connect), Some(OPEN_MS)),
            (Phase::Stopped | Phase::BackingOff, _) => return Orders::default(),
            (_, LineEvent::Opened) => (Phase::Connecting, None, Some(WELCOME_MS)),
            (_, LineEvent::Welcomed) => {
                self.failures = 0;
                (Phase::Up, None, Some(PING_AFTER_MS))
            }
            (_, LineEvent::Heard) => (Phase::Up, None, Some(PING_AFTER_MS)),
            (Phase::Up, LineEvent::Timer) => (Phase::Pinged, Some(Step::Ping), Some(PONG_MS)),
            (_, LineEvent::Woke) => (Phase::Pinged, Some(Step::Ping), Some(PONG_ON_WAKING_MS)),
            (_, LineEvent::Closed(Some(closing))) if closing.is_final() => (Phase::Stopped, Some(Step::HangUp), None),
            (_, LineEvent::Closed(_) | LineEvent::Timer) => {
                (Phase::BackingOff, Some(Step::HangUp), Some(self.next_backoff(chance)))
            }
        };
        self.phase = phase;
        Orders { step, timer_ms }
    }

    /// Between a quarter and all of a span that doubles with each failure.
    fn next_backoff(&mut self, chance: u32) -> u32 {
        let longest = (FIRST_RETRY_MS << self.failures.min(8)).min(MAX_RETRY_MS);
        self.failures = self.failures.saturating_add(1);
        longest - chance % (longest * 3 / 4)
    }
}
