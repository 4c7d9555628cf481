//! What goes over a room's socket: one JSON value in each text frame.

use serde::{Deserialize, Serialize};

use crate::{Author, Entry, Event, Refusal, Secret, read_json};

/// The version of the protocol, which [`ClientMessage::Hello`] names.
pub const VERSION: u32 = 1;

/// The most bytes in a message to the relay.
pub const MAX_FRAME_BYTES: usize = 20 * 1024;

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// The first message on a socket, and only the first. It keeps this shape in every version.
    Hello {
        /// The client's [`VERSION`].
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
#[error("it is not a message of version {VERSION} of the room protocol")]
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
