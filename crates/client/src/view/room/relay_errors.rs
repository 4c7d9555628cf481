//! What the relay says. The protocol's own text is English, and is for logs.

use sternhalma_protocol::{Closing, Refusal};

use crate::view::message::Message;

pub const fn refusal(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Stale => Message::RefusedStale,
        Refusal::NoRoom => Message::RefusedNoRoom,
        Refusal::AlreadyOpen => Message::RefusedAlreadyOpen,
        Refusal::NoSuchSeat => Message::RefusedNoSuchSeat,
        Refusal::SeatTaken => Message::RefusedSeatTaken,
        Refusal::NotSeated => Message::RefusedNotSeated,
        Refusal::NotAllowed => Message::RefusedNotAllowed,
        Refusal::TooLong => Message::RefusedTooLong,
        Refusal::LogFull => Message::RefusedLogFull,
        Refusal::TooManyRooms => Message::RefusedTooManyRooms,
        Refusal::Storage => Message::RefusedStorage,
        _ => Message::Refused,
    }
}

pub const fn closing(closing: Closing) -> Message {
    match closing {
        Closing::Restarting => Message::ClosedRestarting,
        Closing::Silent => Message::ClosedSilent,
        Closing::Storage => Message::ClosedStorage,
        Closing::Crowded => Message::ClosedCrowded,
        Closing::TooManyMessages => Message::ClosedTooManyMessages,
        Closing::Malformed => Message::ClosedMalformed,
        Closing::TooLong => Message::ClosedTooLong,
        Closing::NoHello => Message::ClosedNoHello,
        Closing::ClientOutdated => Message::ClosedClientOutdated,
        Closing::RelayOutdated => Message::ClosedRelayOutdated,
        Closing::Origin => Message::ClosedOrigin,
        Closing::Replaced => Message::ClosedReplaced,
        _ => Message::Refused,
    }
}
