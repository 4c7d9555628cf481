use sternhalma_protocol::{
    Author, ClientMessage, Closing, Draft, Entry, Event, Moment, Notice, Presence, Refusal, Replica, RoomId,
};

use super::{
    errands::{Errands, Request},
    intent::{self, Dropped, Intent},
    log, setup,
    state::State,
    timeline::Timeline,
};
use crate::{
    formats::{LinkError, Pace},
    game::Match,
};

/// Why there is no connection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outage {
    /// The first attempt is under way.
    Connecting,
    /// Nothing answers, or the line went dead.
    Unreachable,
    /// The relay answers a plain request, but its sockets do not open.
    NoUpgrade,
    /// The relay said why.
    Closed(Closing),
    /// The site's `relay.json` names no relay.
    UnreadableAddress,
    /// It names one without TLS, which a secure page may not reach.
    InsecureAddress,
}

/// What a room needs done outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Save,
    Send(ClientMessage),
    Reconnect,
    /// Something has happened that a player who is not looking would want to know.
    Alert(Notice),
}

/// Why the link to a seat that led here has not given that seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnusedLink {
    HasSeat,
    OpensNoSeat,
}

/// This page's part in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(super) id: RoomId,
    pub(crate) replica: Replica,
    /// Nothing while the log is empty.
    pub(crate) state: Option<Result<State, LinkError>>,
    pub(crate) timeline: Timeline,
    pub(crate) errands: Errands,
    /// The chairs whose absence this page has chosen to sit out.
    pub(super) waits_for: Vec<usize>,
    pub(crate) unused_link: Option<UnusedLink>,
    pub(crate) presence: Presence,
    pub(crate) outage: Option<Outage>,
    pub(super) is_visible: bool,
    pub(super) is_idle: bool,
    /// Whether somebody has sat down since the tab was hidden.
    pub(crate) has_unseen_arrival: bool,
    /// Whether Join has left it open which seat is meant.
    pub(crate) is_choosing_seat: bool,
    /// Stops whatever this page would append unasked, so that it does not ask again and again.
    pub(crate) refusal: Option<Refusal>,
    pub(crate) dropped: Option<Dropped>,
    pub(super) effects: Vec<Effect>,
}

impl Room {
    pub(crate) fn from_log(
        id: RoomId,
        you: Option<Author>,
        log: Vec<Entry>,
        times: Vec<Moment>,
        drafts: Vec<Draft>,
    ) -> Self {
        let mut room = Self {
            id,
            replica: Replica::resume(you, log, drafts),
            state: None,
            timeline: Timeline::resume(times),
            errands: Errands::default(),
            waits_for: Vec::new(),
            unused_link: None,
            presence: Presence::default(),
            outage: Some(Outage::Connecting),
            is_visible: true,
            is_idle: false,
            has_unseen_arrival: false,
            is_choosing_seat: false,
            refusal: None,
            dropped: None,
            effects: Vec::new(),
        };
        room.read_on();
        room
    }

    /// A room that is to be opened for `game`.
    pub fn create(id: RoomId, game: &Match, pace: Pace) -> Self {
        let mut room = Self::from_log(id, None, Vec::new(), Vec::new(), Vec::new());
        room.propose(setup::opening(game, pace));
        room
    }

    /// Its id.
    pub const fn id(&self) -> RoomId {
        self.id
    }

    /// That of the room, or of the room that is being opened.
    pub fn pace(&self) -> Pace {
        let drafted = || match &self.drafts().first()?.event {
            Event::Open { seats, setup } => setup::read(setup, seats.len()).ok().map(|(_, pace, _)| pace),
            _ => None,
        };
        self.state().map(|state| state.pace).or_else(drafted).unwrap_or_default()
    }

    /// The key that the relay signs its pushes with, if it sends any and this page has a seat to be woken for.
    pub(crate) fn push_key(&self) -> Option<&str> {
        self.errands.push_key.as_deref().filter(|_| self.is_connected() && self.state().is_some_and(State::is_seated))
    }

    pub(crate) fn lacks_push_address(&self) -> bool {
        self.push_key().is_some() && self.errands.subscription == Request::Unwanted
    }

    /// What the relay has yet to confirm.
    pub fn drafts(&self) -> &[Draft] {
        self.replica.drafts()
    }

    /// The game as the relay has confirmed it.
    pub fn confirmed(&self) -> Option<&Match> {
        self.state().map(|state| &state.game)
    }

    /// Whether the others have been told that nobody is at this page.
    pub const fn is_idle(&self) -> bool {
        self.is_idle
    }

    /// Whether the relay is connected.
    pub const fn is_connected(&self) -> bool {
        self.replica.is_live()
    }

    /// Whether this page has a seat in a game that is not over.
    pub fn is_in_progress(&self) -> bool {
        self.state().is_some_and(|state| state.is_seated() && !state.game.is_over())
    }

    /// Whether the others are waiting for this page's answer.
    pub fn is_asked(&self) -> bool {
        self.state().is_some_and(|state| state.is_awaiting(state.you))
    }

    /// Whether this page can ask for another game, or to play on.
    pub fn can_make_offer(&self) -> bool {
        self.state().is_some_and(|state| state.offer.is_none() && state.is_seated()) && self.is_connected()
    }

    /// Whether the game cannot be shown or played, not even while waiting for a connection.
    pub(crate) fn is_interrupted(&self) -> bool {
        let is_cut_off = match self.outage {
            Some(Outage::Closed(cause)) => cause.is_final(),
            Some(Outage::UnreadableAddress | Outage::InsecureAddress) => true,
            _ => false,
        };
        is_cut_off || self.state().is_none() || self.refusal == Some(Refusal::LogFull) || self.replica.fork().is_some()
    }

    /// Whether `intent` would count now.
    pub(crate) fn would_take(&self, intent: Intent) -> bool {
        self.state().is_some_and(|state| intent::event_for(state, intent, &self.presence).is_some())
    }

    pub(crate) fn state(&self) -> Option<&State> {
        self.state.as_ref()?.as_ref().ok()
    }

    pub(super) fn propose(&mut self, event: Event) {
        self.refusal = None;
        self.replica.propose(event);
        self.save();
    }

    pub(super) fn save(&mut self) {
        if !self.effects.contains(&Effect::Save) {
            self.effects.push(Effect::Save);
        }
    }

    /// Brings the state up to the end of the log.
    pub(super) fn read_on(&mut self) {
        let (Some(you), entries @ [first, ..]) = (self.replica.you(), self.replica.entries()) else { return };
        self.state.take_if(|state| state.as_ref().is_ok_and(|state| state.you != you));
        let time = |index: usize| self.timeline.times.get(index).copied().unwrap_or_default();
        let Ok(state) = self.state.get_or_insert_with(|| log::open(you, first, time(0))) else { return };
        let moved_at = state.moved_at;
        for entry in &entries[state.length..] {
            log::apply(state, entry, time(state.length));
        }
        // A watcher makes no move and has no intent that would clear it.
        if state.moved_at != moved_at && !state.is_seated() {
            self.dropped = None;
        }
    }
}
