//! What a room's log amounts to. Every page works it out alike.
//!
//! A chair is one of the relay's seats, which a player keeps, with however many colours. A [`Seat`] is a place in the
//! turn order, and each rematch deals the chairs to the seats anew.

use sternhalma_ai::Strength;
use sternhalma_protocol::{Author, Moment, Place, Seats};
use sternhalma_rules::{Move, Seat};

use super::{clock::Clock, reaction::Reaction};
use crate::{
    formats::Pace,
    game::{Control, Match},
};

/// Plays for someone who is away, and in place of a level that this page does not know.
pub const STAND_IN: Strength = Strength::Medium;
/// Walks a resigned player's marbles out of the others' way.
const AFTER_RESIGNING: Strength = Strength::Easy;
/// After so many in a row, a seat is lent until its person is back.
const TIMEOUTS_TO_LEND: usize = 3;

/// The last thing worth telling, until a person moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Declined(Author),
    TakenBack(Author),
    Resigned(Seat),
    /// The second had a seat, which the first has freed.
    Freed(Author, Author),
    /// The person is back, after a computer played this many moves for them.
    Back(Seat, usize),
    /// Hints have been allowed, or stopped.
    Hints(bool),
    TimedOut(Seat),
    Resumed(Author),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// Back to when this many moves had been played.
    Takeback(usize),
    Rematch,
    PlayOn,
    Pause,
}

/// A proposal that waits for the other people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub proposal: Proposal,
    pub by: Author,
    pub agreed: Vec<Author>,
    /// Its index in the log.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// Whose page this is. It decides who is shown as here, and nothing about the game.
    pub you: Author,
    pub version: u32,
    pub pace: Pace,
    pub seats: Seats,
    pub game: Match,
    pub offer: Option<Offer>,
    pub news: Option<News>,
    pub allows_hints: bool,
    /// The moves of this game that a computer made, by their index.
    pub computer_turns: Vec<usize>,
    /// Those of them that it made for a person.
    pub stand_in_turns: Vec<usize>,
    pub clock: Option<Clock>,
    /// By chair, how often in a row its time has run out.
    pub timeouts: Vec<usize>,
    /// The last move that a person made, and when.
    pub last_move: Option<(Seat, Moment)>,
    /// The relay's running time at the last move, question or change of seats.
    pub waiting_since: u64,
    /// The last reaction with its index in the log, until this page's next move.
    pub reaction: Option<(usize, Author, Reaction)>,
    /// Who made each reaction since the position last changed.
    pub reactors: Vec<Author>,
    /// How many entries are taken in.
    pub length: usize,
    /// The log's length when this game began, when its position last changed, and when that last went back.
    pub dealt_at: usize,
    pub moved_at: usize,
    pub rewound_at: usize,
    /// By chair, the log's length when it was last taken or given up.
    pub reseated_at: Vec<usize>,
}

impl State {
    pub fn is_seated(&self) -> bool {
        self.seats.is_seated(self.you)
    }

    /// Whether this page has a seat, or a host's rights.
    pub fn has_rights(&self) -> bool {
        self.is_seated() || self.seats.is_host(self.you)
    }

    pub fn seat_of(&self, chair: usize) -> Option<Seat> {
        self.game.seats().find(|&seat| self.game.chair_of(seat) == chair)
    }

    /// The first seat of each chair, in their order.
    pub fn seats_by_chair(&self) -> impl Iterator<Item = Seat> {
        (0..self.game.lineup.player_count()).filter_map(|chair| self.seat_of(chair))
    }

    pub fn place(&self, seat: Seat) -> Place {
        let chair = self.game.chair_of(seat);
        match self.seats.places().get(chair) {
            Some(&Place::Held(holder)) if self.timeouts[chair] >= TIMEOUTS_TO_LEND => Place::Lent(holder),
            place => place.copied().unwrap_or(Place::Open),
        }
    }

    /// This page's seat that a computer plays until it is back, if any.
    pub fn own_lent_seat(&self) -> Option<Seat> {
        self.game.seats().find(|&seat| self.place(seat) == Place::Lent(self.you))
    }

    pub fn own_timeouts(&self) -> usize {
        self.seats_of(self.you).into_iter().map(|seat| self.timeouts[self.game.chair_of(seat)]).sum()
    }

    /// Every seat, from the one to move.
    pub fn in_turn(&self) -> impl Iterator<Item = Seat> {
        let (players, turn) = (self.game.position().players(), self.game.position().turns_played());
        (turn..turn + players.count()).map(move |turn| players.seat_on_turn(turn))
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_some_and(|clock| clock.is_paused)
    }

    /// Whether there is a question that the computers wait for, so that what was named is what is undone.
    pub fn is_held_by_offer(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.proposal != Proposal::Pause)
    }

    pub fn open_seats(&self) -> Vec<Seat> {
        self.seats_by_chair().filter(|&seat| self.place(seat) == Place::Open).collect()
    }

    pub fn seats_of(&self, author: Author) -> Vec<Seat> {
        self.game.seats().filter(|&seat| self.place(seat).holder() == Some(author)).collect()
    }

    /// The level of the computer that plays `seat` for now, if one does.
    pub fn computer_for(&self, seat: Seat) -> Option<Strength> {
        match (self.game.lineup[seat].control, self.place(seat)) {
            _ if self.game.resigned.contains(&seat) => Some(AFTER_RESIGNING),
            (Control::Computer(level), _) => Some(level),
            (_, Place::Lent(_)) => Some(STAND_IN),
            _ => None,
        }
    }

    /// Whether `author` holds `seat` and is still in the race with it.
    pub fn plays(&self, author: Author, seat: Seat) -> bool {
        let is_racing = self.game.racing().any(|racer| racer == seat);
        self.place(seat).holder() == Some(author) && is_racing && !self.game.is_over()
    }

    /// The index of each move by the player of `seat`, passes aside.
    pub fn moves_of(&self, seat: Seat) -> Vec<usize> {
        let turns = self.game.history.turns().enumerate();
        let own = turns.filter(|&(_, (mover, route))| {
            self.game.lineup.is_same_player(mover, seat) && route.to_move() != Move::Pass
        });
        own.map(|(turn, _)| turn).collect()
    }

    /// The host may, or any player once no host has a seat.
    pub fn may_switch_hints(&self, author: Author) -> bool {
        let mut holders = self.seats.places().iter().filter_map(|place| place.holder());
        let is_host_seated = holders.any(|holder| self.seats.is_host(holder));
        self.seats.is_seated(author) && (self.seats.is_host(author) || !is_host_seated)
    }
}
