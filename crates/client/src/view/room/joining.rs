use sternhalma_protocol::{Closing, RoomCode};

use super::relay_errors;
use crate::{
    app::Joining,
    formats::{InvitationError, MAX_INVITATION_BYTES},
    room::Outage,
    view::{errors, message::Message},
};

/// In two halves, which are easier to say.
pub fn spelled(code: RoomCode) -> String {
    let mut text = code.to_string();
    text.insert(text.len() / 2, '-');
    text
}

/// Why "Join a game" has led to no room, if it has not.
pub fn complaint(joining: &Joining) -> Option<Message> {
    Some(match joining.clone() {
        Joining::Asking | Joining::Looking(_) => return None,
        Joining::Unreadable(InvitationError::Nothing) => Message::NoCodeOrLink,
        Joining::Unreadable(InvitationError::TwoCodes(one, other)) => {
            Message::TwoCodes { first: spelled(one), second: spelled(other) }
        }
        Joining::Unreadable(InvitationError::Link(cause)) => {
            Message::ImportLink { cause: Box::new(errors::link(cause)) }
        }
        Joining::Unreadable(InvitationError::TooLong) => {
            Message::InvitationTooLong { kilobytes: MAX_INVITATION_BYTES / 1024 }
        }
        Joining::Unknown(code) => Message::NoSuchCode { code: spelled(code) },
        Joining::TooManyTries => Message::TooManyCodes,
        // That is all that a relay of version 1 can make of the question.
        Joining::Failed(Outage::Closed(Closing::Malformed)) => Message::ClosedRelayOutdated,
        Joining::Failed(Outage::Closed(cause)) => relay_errors::closing(cause),
        Joining::Failed(Outage::NoUpgrade) => Message::ProxyDropsUpgrade,
        Joining::Failed(Outage::UnreadableAddress) => Message::RelayAddressUnreadable,
        Joining::Failed(Outage::InsecureAddress) => Message::RelayAddressInsecure,
        Joining::Failed(Outage::Connecting | Outage::Unreachable) => Message::NoRelayAnswers,
    })
}
