use serde::{Deserialize, Serialize};

use crate::Author;

/// The most characters in a person's name.
pub const MAX_NAME_CHARS: usize = 20;

/// The most bytes in an [`Event::Act`]. A move through every hole of the board takes fewer.
pub const MAX_ACT_BYTES: usize = 512;

/// The most bytes in a room's set-up. The 1,800 moves of the longest game take fewer.
pub const MAX_SETUP_BYTES: usize = 16 * 1024;

/// Who is put in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occupant {
    /// Someone at the author's device, by name. The name may be empty.
    Person(String),
    /// A computer, by level.
    Computer(String),
}

/// Something that happens in a room. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Creates the room, with its author as the host.
    Open {
        /// From two to six. An empty one is open to anybody.
        seats: Vec<Option<Occupant>>,
        /// What is played, which only the clients read.
        setup: String,
    },
    /// Fills an open seat. On the author's own seat it changes the name, and ends a loan.
    Sit {
        /// Which seat.
        seat: usize,
        /// Who gets it.
        occupant: Occupant,
    },
    /// Opens this seat again.
    Vacate(usize),
    /// Lets a computer play this seat for a person who is away.
    Lend(usize),
    /// A move or an offer, which only the clients read.
    Act(String),
}

impl Event {
    /// Whether every text in it keeps to its limit.
    pub(crate) fn is_within_limits(&self) -> bool {
        let fits = |occupant: &Occupant| {
            let (Occupant::Person(text) | Occupant::Computer(text)) = occupant;
            text.chars().count() <= MAX_NAME_CHARS
        };
        match self {
            Self::Open { seats, setup } => setup.len() <= MAX_SETUP_BYTES && seats.iter().flatten().all(fits),
            Self::Sit { occupant, .. } => fits(occupant),
            Self::Vacate(_) | Self::Lend(_) => true,
            Self::Act(body) => body.len() <= MAX_ACT_BYTES,
        }
    }
}

/// One line of a room's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Stamped by the relay.
    pub by: Author,
    /// What happened.
    pub event: Event,
}
