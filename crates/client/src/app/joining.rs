//! "Join a game": from what was typed to a room.

use sternhalma_protocol::{Finding, RelayMessage, RoomCode, RoomId};

use crate::{
    formats::{Invitation, InvitationError},
    room::{self, Outage},
};

/// How far the search for a room has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Joining {
    /// Nothing has been given yet.
    Asking,
    /// What was given leads nowhere.
    Unreadable(InvitationError),
    /// The relay is being asked.
    Looking(RoomCode),
    /// It knows no such code.
    Unknown(RoomCode),
    /// It would not look.
    TooManyTries,
    /// It could not be asked.
    Failed(Outage),
}

impl Joining {
    /// Gives the fragment to go to, if `text` holds a link.
    pub(super) fn read(&mut self, text: &str) -> Option<String> {
        *self = match Invitation::read(text) {
            Ok(Invitation::Link(fragment)) => return Some(fragment),
            Ok(Invitation::Code(code)) => Self::Looking(code),
            Err(cause) => Self::Unreadable(cause),
        };
        None
    }

    /// The code that the relay is to be asked for.
    pub const fn code(&self) -> Option<RoomCode> {
        if let Self::Looking(code) = *self { Some(code) } else { None }
    }

    /// Gives the room, once it is found.
    pub(super) fn hear(&mut self, input: room::Input) -> Option<RoomId> {
        *self = match (self.code()?, input) {
            (_, room::Input::Heard(RelayMessage::Found(Finding::Room(room)))) => return Some(room),
            (_, room::Input::Heard(RelayMessage::Found(Finding::TooManyTries))) => Self::TooManyTries,
            (_, room::Input::Lost(outage)) => Self::Failed(outage),
            (code, _) => Self::Unknown(code),
        };
        None
    }
}
