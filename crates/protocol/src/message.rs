//! What goes over a room's socket: one JSON value in each text frame.

use serde::{Deserialize, Serialize};

use crate::{Author, Entry, Event, Finding, Moment, Notice, PushAddress, Refusal, RoomCode, Secret, read_json};

/// The first version of the protocol, which every relay speaks. [`ClientMessage::Hello`] names a version.
pub const VERSION: u32 = 1;

/// The version in which a client is also told [`RelayMessage::Times`] and [`RelayMessage::PushKey`]. A relay that tells
/// those knows every message here.
pub const LATEST_VERSION: u32 = 2;

/// The most bytes in a message to the relay.
pub const MAX_FRAME_BYTES: usize = 20 * 1024;

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// The first message on a socket, and only the first. It keeps this shape in every version.
    Hello {
        /// From [`VERSION`] to [`LATEST_VERSION`].
        protocol: u32,
        /// Who the client is.
        secret: Secret,
    },
    /// Adds to the log, if the log is still `at` entries long.
    Append {
        /// The index that the entry is to have.
        at: usize,
        /// What to add.
        event: Event,
    },
    /// Whether the person has left the page unattended. An idle socket does not make its seats present.
    Idle(bool),
    /// Asks for a [`RelayMessage::Pong`], since a page cannot see the socket's own pings.
    Ping,
    /// In place of a hello of version 2, for a client that keeps an eye on the room and is not counted as present.
    Follow {
        /// Who the client is.
        secret: Secret,
    },
    /// In place of a hello, on a socket to the code's [route](RoomCode::route). [`RelayMessage::Found`] ends the socket.
    Find(RoomCode),
    /// An [`Append`](Self::Append) that, if it is taken, wakes the people in some seats.
    AppendAndWake {
        /// The index that the entry is to have.
        at: usize,
        /// What to add.
        event: Event,
        /// Each seat, and why.
        wake: Vec<(usize, Notice)>,
    },
    /// Whether the page is out of sight. Nobody is woken who is looking at the room.
    Hidden(bool),
    /// Asks for the room's [`RelayMessage::Code`], and keeps that alive.
    AskCode,
    /// Asks for a [`RelayMessage::SeatKey`].
    AskSeatKey,
    /// Asks to be woken at this address. [`RelayMessage::Subscribed`] answers.
    Subscribe(PushAddress),
}

/// What the relay sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RelayMessage {
    /// Answers a hello.
    Welcome {
        /// The stamp that the client's entries get.
        you: Author,
        /// The whole log, which is empty if there is no such room.
        log: Vec<Entry>,
        /// Who is there.
        presence: Presence,
    },
    /// Entries that are safely stored. Seeing its own here is a client's only acknowledgement.
    Appended {
        /// The index of the first.
        at: usize,
        /// One or more.
        entries: Vec<Entry>,
    },
    /// An append was not taken. Every entry so far has been sent before this.
    Refused {
        /// The append's index.
        at: usize,
        /// Why not.
        reason: Refusal,
    },
    /// Who is there now. It comes before the entries that changed it.
    Presence(Presence),
    /// Answers a ping.
    Pong,
    /// When entries were made. It comes before each welcome, batch of entries and pong.
    Times {
        /// The index of the first of those entries.
        at: usize,
        /// One for each.
        times: Vec<Moment>,
        /// When this was sent.
        now: Moment,
    },
    /// The relay sends Web Push, signed with this public key in base64url. It follows the welcome.
    PushKey(String),
    /// Answers a search for a code.
    Found(Finding),
    /// The room's code. There is none without an open seat, nor for a watcher.
    Code(Option<RoomCode>),
    /// A secret that stands for the asker in this room and in no other. There is none for a watcher.
    SeatKey(Option<Secret>),
    /// Whether the relay will push to the address that it was given.
    Subscribed(bool),
}

/// Who is connected to a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// The seats whose people are, in order.
    pub seats: Vec<usize>,
    /// Whether the host is.
    pub host: bool,
    /// How many sockets hold no seat.
    pub watchers: usize,
}

/// A frame that is not a message of this version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a message of the room protocol, up to version {LATEST_VERSION}")]
#[non_exhaustive]
pub struct Unreadable;

impl ClientMessage {
    /// The text of its frame.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }

    /// Reads a frame, ignoring fields that it does not know. The error quotes nothing, as a frame can hold a secret.
    pub fn decode(frame: &str) -> Result<Self, Unreadable> {
        serde_json::from_str(frame).map_err(|_| Unreadable)
    }
}

impl RelayMessage {
    /// The text of its frame.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }

    /// Reads a frame, ignoring fields that it does not know.
    pub fn decode(frame: &str) -> Result<Self, Unreadable> {
        read_json(frame).ok_or(Unreadable)
    }
}
