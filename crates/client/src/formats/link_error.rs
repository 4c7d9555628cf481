use sternhalma_rules::{Excerpt, MoveListError, ParseHouseRuleError, ParsePositionError, PlayerCountError, SetupError};

use crate::game::{LongName, UnknownColour, UnknownControl};

/// What is wrong with a link, with a room's set-up, or with a seat in a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`view::errors` gives each its sentence")]
pub enum LinkError {
    UnknownPage(Excerpt),
    Version(Excerpt),
    Repeated(String),
    NoSeats,
    Control(UnknownControl),
    FriendWithoutRoom,
    NobodyInRoom,
    RoomId(Excerpt),
    SeatKey,
    Pace(Excerpt),
    ClockAgainstPace,
    RoomVersion,
    NoRandomness,
    PlayerCount(PlayerCountError),
    Colour(UnknownColour),
    /// This many seats need a colour each.
    Colours(usize),
    LongName(LongName),
    HouseRule(ParseHouseRuleError),
    Setup(SetupError),
    /// One player is said to have each side, and the seats of a side differ.
    MixedSide,
    /// The field with this name takes yes or no.
    YesOrNo(&'static str, Excerpt),
    NoBlockade,
    Position(ParsePositionError),
    SeatsDiffer {
        seats: usize,
        players: usize,
    },
    Move(MoveListError),
    CutBeforeMoves,
    /// The `remainder` is the fragment that opens the moves that arrived.
    Cut {
        moves: usize,
        remainder: String,
    },
}

impl LinkError {
    /// The fragment that opens what arrived of a link that was cut.
    pub fn remainder(&self) -> Option<&str> {
        if let Self::Cut { remainder, .. } = self { Some(remainder) } else { None }
    }
}
