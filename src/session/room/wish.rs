//! What a person can ask of a room, and what becomes of that when something else happens first.

use sternhalma_ai::Level;
use sternhalma_protocol::{Draft, Event, Occupant, Place, Presence};
use sternhalma_rules::Seat;

use super::{act::Act, record::Record};
use crate::session::player::plain_name;

/// What a person asks for, beside a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    /// Take an open seat, under this name.
    Join(String),
    /// Change who has this chair.
    Reseat(usize, Reseating),
    /// Ask to go back to before one's own last move.
    Takeback,
    /// Give up the game.
    Resign,
    /// Ask for another game, or agree to one.
    Rematch,
    /// Ask to play on for places, or agree to it.
    PlayOn,
    /// Say yes to the offer that stands.
    Agree,
    /// Say no to it, or withdraw it.
    Decline,
    /// As the host, allow hints or stop them.
    AllowHints(bool),
}

/// A change to one chair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reseating {
    /// Someone at this device takes it, under this name.
    SitHere(String),
    /// A computer takes it.
    Computer(Level),
    /// A computer plays it until its person is back.
    Lend,
    /// It is opened to anybody.
    Free,
}

impl Reseating {
    pub(super) fn event(&self, chair: usize) -> Event {
        match self {
            Self::SitHere(name) => Event::Sit { seat: chair, occupant: Occupant::Person(plain_name(name)) },
            Self::Computer(level) => Event::Sit { seat: chair, occupant: Occupant::Computer(level.to_string()) },
            Self::Lend => Event::Lend(chair),
            Self::Free => Event::Vacate(chair),
        }
    }
}

impl Record {
    /// Nothing if the wish makes no sense now.
    pub(super) fn event_for(&self, wish: Wish, presence: &Presence) -> Option<Event> {
        let event = match wish {
            Wish::Join(name) => self.join(&plain_name(&name))?,
            Wish::Reseat(chair, change) => change.event(chair),
            Wish::Takeback => Act::Takeback.into(),
            Wish::Resign => Act::Resign(self.chair_of(self.next_own_seat()?)).into(),
            Wish::Rematch => Act::Rematch.into(),
            Wish::PlayOn => Act::PlayOn.into(),
            Wish::Agree => Act::Agree.into(),
            Wish::Decline => Act::Decline.into(),
            Wish::AllowHints(is_allowed) => Act::AllowHints(is_allowed).into(),
        };
        self.would_count(&event, presence).then_some(event)
    }

    /// Of this page's seats that are still in the game, the next to move.
    pub(super) fn next_own_seat(&self) -> Option<Seat> {
        let (seating, turn) = (self.table.seating(), self.table.position().turns_played());
        (turn..turn + seating.count()).map(|turn| seating.seat_on_turn(turn)).find(|&seat| self.plays(self.you, seat))
    }

    /// What to append in place of a draft that the entries since `draft.at` have overtaken.
    pub(super) fn revise(&self, draft: &Draft, presence: &Presence) -> Option<Event> {
        let has_chair_changed = |chair: usize| self.reseated_at.get(chair).is_some_and(|&at| at > draft.at);
        let is_own = |chair: usize| self.seat_of(chair).is_some_and(|seat| self.place(seat).holder() == Some(self.you));
        let is_still_meant = match (&draft.event, Act::of(&draft.event)) {
            (&Event::Sit { seat: chair, occupant: Occupant::Person(_) }, _) if is_own(chair) => true,
            (Event::Sit { seat, occupant: Occupant::Person(name) }, _) if has_chair_changed(*seat) => {
                return self.join(name);
            }
            (&(Event::Sit { seat: chair, .. } | Event::Vacate(chair) | Event::Lend(chair)), _) => {
                !has_chair_changed(chair)
            }
            (_, Some(Act::Move(_) | Act::Computer(_))) => self.moved_at <= draft.at,
            (_, Some(Act::Agree | Act::Decline)) => self.offer.as_ref().is_some_and(|offer| offer.at < draft.at),
            (_, Some(Act::Resign(_) | Act::Hint | Act::AllowHints(_))) => self.dealt_at <= draft.at,
            _ => self.rewound_at <= draft.at,
        };
        (is_still_meant && self.would_count(&draft.event, presence)).then(|| draft.event.clone())
    }

    /// What to say when the draft of `event` is dropped, unless the reason is plain to see.
    pub(super) fn apology(&self, event: &Event) -> Option<&'static str> {
        match (event, Act::of(event)) {
            (_, Some(Act::Move(_))) => Some("Your move was not played: the game changed first."),
            (Event::Sit { occupant: Occupant::Person(_), .. }, _) if !self.seats.is_seated(self.you) => {
                Some("The last seat was just taken. You can watch.")
            }
            _ => None,
        }
    }

    pub(super) fn would_count(&self, event: &Event, presence: &Presence) -> bool {
        self.seats.admit(self.you, event, presence).is_ok() && Act::of(event).is_none_or(|act| self.allows(&act))
    }

    /// Takes the open chair that last had this name, or else the first. With no name, the chair's last one stays.
    fn join(&self, name: &str) -> Option<Event> {
        let open = self.table.seated().filter(|&(seat, _)| self.place(seat) == Place::Open);
        let is_theirs = |given: &str| !name.is_empty() && given.eq_ignore_ascii_case(name);
        let (seat, _) = open.min_by_key(|&(seat, player)| (!is_theirs(&player.given_name), self.chair_of(seat)))?;
        let name = if name.is_empty() { &self.table.player(seat).given_name } else { name };
        (!self.seats.is_seated(self.you)).then(|| Reseating::SitHere(name.to_owned()).event(self.chair_of(seat)))
    }
}
