//! What stands in place of the game while a room cannot be shown or played.

use sternhalma_protocol::{Closing, Refusal, Replica};

use super::{Outage, Room};
use crate::session::{LinkError, grammar::counted, sentence};

/// A way on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Connect now.
    TryAgain,
    /// Fetch the newest page.
    Reload,
    /// Open a new room from this page's copy.
    NewRoom,
    /// Give up this page's copy for the relay's game.
    TakeRelaysGame,
    /// Play this page's copy on this device alone.
    PlayHere,
}

impl Remedy {
    /// The words on its button.
    pub const fn label(self) -> &'static str {
        match self {
            Self::TryAgain => "Try again",
            Self::Reload => "Reload",
            Self::NewRoom => "New room from my copy",
            Self::TakeRelaysGame => "Use the relay’s game",
            Self::PlayHere => "Play on this device",
        }
    }
}

/// Why there is no game to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interruption {
    /// What is wrong.
    pub headline: &'static str,
    /// Why, and what it means.
    pub detail: String,
    /// The best first.
    pub remedies: Vec<Remedy>,
}

const UNAVAILABLE: &str = "Online play is not available";
const ADVICE: &str = "For a new room, one of you opens it and sends the others its link";
const OUTDATED: &str = "This page must be updated";

impl Room {
    /// Nothing while the game can be shown, even without a connection.
    pub fn interruption(&self) -> Option<Interruption> {
        let (headline, cause, mut remedies) = self.trouble()?;
        if self.record().is_some() {
            remedies.push(Remedy::PlayHere);
        }
        Some(Interruption { headline, detail: sentence(&cause), remedies })
    }

    fn trouble(&self) -> Option<(&'static str, String, Vec<Remedy>)> {
        let retry = |cause: &str| Some((UNAVAILABLE, cause.to_owned(), vec![Remedy::TryAgain]));
        match (&self.record, &self.outage) {
            (Some(Err(cause @ LinkError::RoomVersion)), _) => Some((OUTDATED, cause.to_string(), vec![Remedy::Reload])),
            (Some(Err(cause)), _) => {
                Some((OUTDATED, format!("it cannot read this room: {cause}"), vec![Remedy::Reload]))
            }
            (_, Some(Outage::Closed(cause @ Closing::ClientOutdated))) => {
                Some((OUTDATED, cause.to_string(), vec![Remedy::Reload]))
            }
            (_, Some(Outage::Closed(cause))) if cause.is_final() || self.record.is_none() => retry(&cause.to_string()),
            (_, Some(Outage::Misconfigured(cause))) => retry(cause),
            (Some(Ok(_)), _) if self.refusal == Some(Refusal::LogFull) => {
                Some(("This room is full", format!("{}. {ADVICE}", Refusal::LogFull), vec![Remedy::NewRoom]))
            }
            (Some(Ok(_)), _) => self.fork(),
            (None, Some(Outage::Unreachable)) => retry(
                "no relay answers. This site may have none, or you may be offline. Games on this device need no relay",
            ),
            (None, _) => {
                let (headline, cause) = match self.refusal.or(self.replica.is_delayed().then_some(Refusal::Storage)) {
                    Some(refusal) => ("The room could not be opened", refusal.to_string()),
                    None if self.outage.is_some() || !self.drafts().is_empty() => {
                        ("Opening the room", "this should take only a moment".to_owned())
                    }
                    None => (
                        "There is no such room",
                        "check the link. Rooms that nobody has played in for a long time are removed".to_owned(),
                    ),
                };
                Some((headline, cause, Vec::new()))
            }
        }
    }

    fn fork(&self) -> Option<(&'static str, String, Vec<Remedy>)> {
        let theirs = self.replica.fork()?;
        let moves = |room: &Self| counted(room.confirmed().map_or(0, |table| table.game.turns().len()), "move");
        if theirs.is_empty() {
            let cause =
                format!("it has expired or been lost, but this device has a copy with {}. {ADVICE}", moves(self));
            return Some(("The relay no longer has this room", cause, vec![Remedy::NewRoom]));
        }
        let mut relays = Self::resume(self.id, None, Vec::new());
        relays.replica = Replica::resume(self.replica.you(), theirs.to_vec(), Vec::new());
        relays.read_on();
        let cause =
            format!("its game has {}, and the copy on this device has {}. {ADVICE}", moves(&relays), moves(self));
        Some(("The relay has lost part of this room", cause, vec![Remedy::NewRoom, Remedy::TakeRelaysGame]))
    }
}
