use sternhalma_protocol::{Author, ClientMessage, Closing, Draft, Entry, Event, Presence, Refusal, Replica, RoomId};

use super::{
    intent::{self, Dropped, Intent},
    log, setup,
    state::State,
};
use crate::{formats::LinkError, game::Match};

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
}

/// This page's part in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    id: RoomId,
    pub(crate) replica: Replica,
    /// Nothing while the log is empty.
    pub(crate) state: Option<Result<State, LinkError>>,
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
    pub(crate) fn from_log(id: RoomId, you: Option<Author>, log: Vec<Entry>, drafts: Vec<Draft>) -> Self {
        let mut room = Self {
            id,
            replica: Replica::resume(you, log, drafts),
            state: None,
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
    pub fn create(id: RoomId, game: &Match) -> Self {
        let mut room = Self::from_log(id, None, Vec::new(), Vec::new());
        room.propose(setup::opening(game));
        room
    }

    /// Its id.
    pub const fn id(&self) -> RoomId {
        self.id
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
        let Ok(state) = self.state.get_or_insert_with(|| log::open(you, first)) else { return };
        let moved_at = state.moved_at;
        for entry in &entries[state.length..] {
            log::apply(state, entry);
        }
        // A watcher makes no move and has no intent that would clear it.
        if state.moved_at != moved_at && !state.is_seated() {
            self.dropped = None;
        }
    }
}
