use sternhalma_protocol::{Closing, Entry, Refusal};

use super::relay_errors;
use crate::{
    app::Remedy,
    formats::LinkError,
    room::{Outage, Room},
    view::{errors, message::Message},
};

/// What stands in place of the game while a room cannot be shown or played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interruption {
    /// What is wrong.
    pub headline: Message,
    /// Why, and what it means.
    pub detail: Message,
    /// The best first.
    pub remedies: Vec<Remedy>,
}

impl Interruption {
    /// Nothing while the game can be shown, even without a connection.
    pub fn of(room: &Room) -> Option<Self> {
        let mut interruption = room.is_interrupted().then(|| trouble(room))?;
        if room.state().is_some() {
            interruption.remedies.push(Remedy::PlayHere);
        }
        Some(interruption)
    }

    fn new(headline: Message, detail: Message, remedies: &[Remedy]) -> Self {
        Self { headline, detail, remedies: remedies.to_vec() }
    }
}

fn trouble(room: &Room) -> Interruption {
    let outdated = |detail: Message| Interruption::new(Message::PageOutdated, detail, &[Remedy::Reload]);
    let unavailable = |detail: Message| Interruption::new(Message::OnlineUnavailable, detail, &[Remedy::TryAgain]);
    match (&room.state, &room.outage) {
        (Some(Err(LinkError::RoomVersion)), _) => outdated(Message::LinkRoomVersion),
        (Some(Err(cause)), _) => outdated(Message::CannotReadRoom { cause: Box::new(errors::link(cause.clone())) }),
        (_, Some(Outage::Closed(Closing::ClientOutdated))) => outdated(Message::ClosedClientOutdated),
        (state, Some(Outage::Closed(cause))) if cause.is_final() || state.is_none() => {
            unavailable(relay_errors::closing(*cause))
        }
        (_, Some(Outage::UnreadableAddress)) => unavailable(Message::RelayAddressUnreadable),
        (_, Some(Outage::InsecureAddress)) => unavailable(Message::RelayAddressInsecure),
        (Some(Ok(_)), _) => match room.replica.fork().filter(|_| room.refusal != Some(Refusal::LogFull)) {
            Some(relays) => fork(room, relays),
            None => Interruption::new(Message::RoomIsFull, with_advice(Message::RefusedLogFull), &[Remedy::NewRoom]),
        },
        (None, Some(Outage::NoUpgrade)) => unavailable(Message::ProxyDropsUpgrade),
        (None, Some(Outage::Unreachable)) => unavailable(Message::NoRelayAnswers),
        (None, _) => match room.refusal.or(room.replica.is_delayed().then_some(Refusal::Storage)) {
            Some(refusal) => Interruption::new(Message::RoomNotOpened, relay_errors::refusal(refusal), &[]),
            None if room.outage.is_some() || !room.drafts().is_empty() => {
                Interruption::new(Message::OpeningRoom, Message::OnlyAMoment, &[])
            }
            None => Interruption::new(Message::NoSuchRoom, Message::CheckTheLink, &[]),
        },
    }
}

fn fork(room: &Room, relays_log: &[Entry]) -> Interruption {
    let moves = |room: &Room| room.confirmed().map_or(0, |game| game.history.turns().len());
    if relays_log.is_empty() {
        let detail = with_advice(Message::CopyRemains { moves: moves(room) });
        return Interruption::new(Message::RoomGone, detail, &[Remedy::NewRoom]);
    }
    let relays =
        Room::from_log(room.id(), room.replica.you(), relays_log.to_vec(), room.timeline.heard.clone(), Vec::new());
    let detail = with_advice(Message::CopiesDiffer { relays: moves(&relays), own: moves(room) });
    Interruption::new(Message::RoomPartlyLost, detail, &[Remedy::NewRoom, Remedy::TakeRelaysGame])
}

fn with_advice(cause: Message) -> Message {
    Message::sentences([cause, Message::HowToReopen])
}
