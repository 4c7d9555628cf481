//! A client's copy of a log, and the appends that it is still trying to make.

use std::mem;

use serde::{Deserialize, Serialize};

use crate::{Author, ClientMessage, Entry, Event, Refusal, RelayMessage};

/// An event that is not in the log yet. A client saves it before sending it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// How long the log was when the event was decided on.
    pub at: usize,
    /// What is to be appended.
    pub event: Event,
}

/// What a message from the relay can bring, beside progress.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setback {
    /// The relay will not take the first draft, which is now gone.
    Refused(Refusal),
    /// Entries were skipped or repeated. The client must connect again.
    OutOfStep,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Offline,
    /// Nothing is in flight.
    Ready,
    /// The first draft is.
    Sent,
    /// The relay could not store the first draft, which is sent again after the next heartbeat.
    Delayed,
    /// The relay's log, which does not begin with ours.
    Forked(Vec<Entry>),
}

/// Follows the relay's log, and gets each draft into it at most once.
///
/// After any call that changes it, call [`Replica::next_append`], save, and then send what that gave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replica {
    you: Option<Author>,
    entries: Vec<Entry>,
    drafts: Vec<Draft>,
    state: State,
}

impl Replica {
    /// Goes on from what was saved.
    pub fn resume(you: Option<Author>, entries: Vec<Entry>, drafts: Vec<Draft>) -> Self {
        Self { you, entries, drafts, state: State::Offline }
    }

    /// This client's stamp, once it has been welcomed.
    pub const fn you(&self) -> Option<Author> {
        self.you
    }

    /// The entries that the relay has confirmed.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Oldest first. Only the first is ever in flight.
    pub fn drafts(&self) -> &[Draft] {
        &self.drafts
    }

    /// Whether the relay is connected, and agrees with this copy.
    pub const fn is_live(&self) -> bool {
        matches!(self.state, State::Ready | State::Sent | State::Delayed)
    }

    /// Whether the first draft is waiting for the relay's storage to work again.
    pub fn is_delayed(&self) -> bool {
        self.state == State::Delayed
    }

    /// The relay's log, if it has lost entries of this copy. Nothing is appended until [`Replica::accept_fork`].
    pub fn fork(&self) -> Option<&[Entry]> {
        match &self.state {
            State::Forked(theirs) => Some(theirs),
            _ => None,
        }
    }

    /// Gives up this copy and its drafts for the relay's log.
    pub fn accept_fork(&mut self) {
        if let State::Forked(theirs) = &mut self.state {
            *self = Self { you: self.you, entries: mem::take(theirs), drafts: Vec::new(), state: State::Ready };
        }
    }

    /// Queues an event, decided on in the light of the log as it is now.
    pub fn propose(&mut self, event: Event) {
        self.drafts.push(Draft { at: self.entries.len(), event });
    }

    /// The socket has gone. What was in flight may or may not have been stored, and the next welcome tells.
    pub fn disconnected(&mut self) {
        self.state = State::Offline;
    }

    /// Takes in a message.
    pub fn receive(&mut self, message: RelayMessage) -> Result<(), Setback> {
        match message {
            RelayMessage::Welcome { you, log, .. } => {
                self.you = Some(you);
                if log.starts_with(&self.entries) {
                    self.entries = log;
                    self.state = State::Ready;
                } else {
                    self.state = State::Forked(log);
                }
            }
            RelayMessage::Appended { at, entries } => {
                let log = if let State::Forked(theirs) = &mut self.state { theirs } else { &mut self.entries };
                if at != log.len() {
                    self.disconnected();
                    return Err(Setback::OutOfStep);
                }
                log.extend(entries);
                if self.is_live() {
                    // The index of any draft in flight is used up, by that draft or by another entry.
                    self.state = State::Ready;
                }
            }
            RelayMessage::Refused { at, reason } if self.state == State::Sent && at == self.entries.len() => {
                if reason == Refusal::Storage {
                    self.state = State::Delayed;
                } else {
                    self.state = State::Ready;
                    self.drafts.remove(0);
                    return Err(Setback::Refused(reason));
                }
            }
            RelayMessage::Pong if self.is_delayed() => self.state = State::Ready,
            _ => {}
        }
        Ok(())
    }

    /// Clears away the drafts that are in the log, and gives the next message to send, if any.
    ///
    /// `revise` is asked about a draft that other entries have overtaken. It gives what to append in the light of
    /// those, or nothing to drop the draft.
    pub fn next_append(&mut self, mut revise: impl FnMut(&Draft) -> Option<Event>) -> Option<ClientMessage> {
        while self.state == State::Ready && !self.drafts.is_empty() {
            let draft = self.drafts.remove(0);
            let is_the_draft = |entry: &Entry| Some(entry.by) == self.you && entry.event == draft.event;
            // Another tab may have sent the same draft at a later index, so all that came since is searched.
            let since = self.entries.get(draft.at..);
            if let Some(index) = since.and_then(|since| since.iter().position(is_the_draft)) {
                // That entry is not also a later draft of the same event, as when a switch goes on, off and on.
                for twin in self.drafts.iter_mut().filter(|later| later.event == draft.event) {
                    twin.at = twin.at.max(draft.at + index + 1);
                }
                continue;
            }
            let event = match since {
                Some([]) => Some(draft.event),
                Some(_) => revise(&draft),
                None => None,
            };
            if let Some(event) = event {
                let at = self.entries.len();
                self.drafts.insert(0, Draft { at, event: event.clone() });
                self.state = State::Sent;
                return Some(ClientMessage::Append { at, event });
            }
        }
        None
    }
}
