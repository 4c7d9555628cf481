use serde::{Deserialize, Serialize};

/// Why the relay did not take an append. The log is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its case")]
pub enum Refusal {
    #[error("something else happened in the room first")]
    Stale,
    #[error("there is no such room")]
    NoRoom,
    #[error("the room exists already")]
    AlreadyOpen,
    #[error("there is no such seat: a room has from two to six")]
    NoSuchSeat,
    #[error("that seat is taken")]
    SeatTaken,
    #[error("only a seated player can do that")]
    NotSeated,
    #[error("that is not yours to change")]
    NotAllowed,
    #[error("a name, move or game is too long for a room")]
    TooLong,
    #[error("this room has reached its limit of moves")]
    LogFull,
    #[error("the relay can take no more rooms just now")]
    TooManyRooms,
    #[error("the relay cannot save anything just now")]
    Storage,
    /// A reason that a newer relay gave.
    #[error("the relay refused")]
    #[serde(other)]
    Other,
}
