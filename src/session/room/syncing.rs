//! Keeps a room in step with its relay: messages and wishes go in, and saves and appends come out.

use sternhalma_protocol::{ClientMessage, Closing, Event, Place, RelayMessage, Setback};

use super::{Reseating, Room, Wish, record::Record};
use crate::session::Command;

/// Why there is no connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outage {
    /// The first attempt is under way.
    Connecting,
    /// Nothing answers, or the line went dead.
    Unreachable,
    /// The relay said why.
    Closed(Closing),
    /// The site names its relay wrongly, in this way.
    Misconfigured(&'static str),
}

/// Everything that can happen to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomInput {
    /// A message came.
    Heard(RelayMessage),
    /// The socket has gone.
    Lost(Outage),
    /// The tab was shown or hidden. A lent seat is taken back only where someone can see it.
    Visible(bool),
    /// Nobody has touched the page for long while the room waited for it, or someone has again.
    Idle(bool),
    /// A person asked for something.
    Wish(Wish),
    /// A person gave up this page's copy for the relay's game.
    AcceptFork,
}

impl Room {
    pub(in crate::session) fn take(&mut self, input: RoomInput) {
        match input {
            RoomInput::Heard(message) => self.hear(message),
            RoomInput::Lost(outage) => {
                self.replica.disconnected();
                self.outage = Some(outage);
            }
            RoomInput::Visible(is_visible) => self.is_visible = is_visible,
            RoomInput::Idle(is_idle) => {
                self.is_idle = is_idle;
                self.commands.extend(self.outage.is_none().then_some(Command::Send(ClientMessage::Idle(is_idle))));
            }
            RoomInput::Wish(wish) => {
                (self.notice, self.refusal) = (None, None);
                let event = self.record().and_then(|record| record.event_for(wish, &self.presence));
                // A double tap asks once.
                if let Some(event) = event.filter(|event| self.drafts().iter().all(|draft| draft.event != *event)) {
                    self.propose(event);
                }
            }
            RoomInput::AcceptFork => {
                self.replica.accept_fork();
                self.record = None;
                self.read_on();
                self.save();
            }
        }
    }

    /// What the browser must do about all that has happened since the last call. A save comes before any send.
    pub(in crate::session) fn settle(&mut self) -> Vec<Command> {
        self.take_back_lent_seat();
        let drafts_before = self.drafts().to_vec();
        let record = self.record.as_ref().and_then(|record| record.as_ref().ok());
        let append = self.replica.next_append(|draft| {
            let revised = record?.revise(draft, &self.presence);
            if revised.is_none() {
                self.notice = record?.apology(&draft.event).or(self.notice);
            }
            revised
        });
        if self.drafts() != drafts_before {
            self.save();
        }
        self.commands.extend(append.map(Command::Send));
        std::mem::take(&mut self.commands)
    }

    pub(super) fn propose(&mut self, event: Event) {
        self.refusal = None;
        self.replica.propose(event);
        self.save();
    }

    fn save(&mut self) {
        if !self.commands.contains(&Command::Save) {
            self.commands.push(Command::Save);
        }
    }

    fn hear(&mut self, message: RelayMessage) {
        match &message {
            RelayMessage::Welcome { presence, .. } => {
                (self.presence, self.outage, self.refusal) = (presence.clone(), None, None);
                self.commands.extend(self.is_idle.then_some(Command::Send(ClientMessage::Idle(true))));
            }
            RelayMessage::Presence(presence) => self.presence.clone_from(presence),
            _ => {}
        }
        let known = self.replica.entries().len();
        match self.replica.receive(message) {
            Ok(()) => {}
            Err(Setback::Refused(refusal)) => {
                self.refusal = Some(refusal);
                self.save();
            }
            Err(_) => self.commands.push(Command::Reconnect),
        }
        self.read_on();
        if self.replica.entries().len() > known {
            self.refusal = None;
            self.save();
        }
    }

    /// Brings the record up to the end of the log.
    pub(super) fn read_on(&mut self) {
        let (Some(you), entries @ [first, ..]) = (self.replica.you(), self.replica.entries()) else { return };
        self.record.take_if(|record| record.as_ref().is_ok_and(|record| record.you != you));
        if let Ok(record) = self.record.get_or_insert_with(|| Record::open(you, first)) {
            let moved_at = record.moved_at;
            entries[record.length..].iter().for_each(|entry| record.apply(entry));
            // A watcher makes no move or wish that would clear it.
            if record.moved_at != moved_at && !record.seats.is_seated(you) {
                self.notice = None;
            }
        }
    }

    fn take_back_lent_seat(&mut self) {
        let is_attended = self.is_visible && !self.is_idle;
        let is_ready = is_attended && self.replica.is_live() && self.drafts().is_empty() && self.refusal.is_none();
        let Some(record) = self.record().filter(|_| is_ready) else { return };
        let lent = record.table.seating().seats().find(|&seat| record.place(seat) == Place::Lent(record.you));
        if let Some(seat) = lent {
            self.propose(Reseating::SitHere(record.table.player(seat).given_name.clone()).event(record.chair_of(seat)));
        }
    }
}
