//! What a room's log amounts to. Every page works it out alike.
//!
//! A chair is one of the relay's seats, which a player keeps, with however many colours. A [`Seat`] is a place in the
//! turn order, and each rematch deals the chairs to the seats anew.

use sternhalma_ai::Strength;
use sternhalma_protocol::{Author, Place, Seats};
use sternhalma_rules::{Move, Seat};

use crate::game::{Control, Match};

/// Plays for someone who is away, and in place of a level that this page does not know.
pub const STAND_IN: Strength = Strength::Medium;
/// Walks a resigned player's marbles out of the others' way.
const AFTER_RESIGNING: Strength = Strength::Easy;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// Back to when this many moves had been played.
    Takeback(usize),
    Rematch,
    PlayOn,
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
    pub seats: Seats,
    pub game: Match,
    pub offer: Option<Offer>,
    pub news: Option<News>,
    pub allows_hints: bool,
    /// The moves of this game that a computer made, by their index.
    pub computer_turns: Vec<usize>,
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

    pub fn seat_of(&self, chair: usize) -> Option<Seat> {
        self.game.seats().find(|&seat| self.game.chair_of(seat) == chair)
    }

    /// The first seat of each chair, in their order.
    pub fn seats_by_chair(&self) -> impl Iterator<Item = Seat> {
        (0..self.game.lineup.player_count()).filter_map(|chair| self.seat_of(chair))
    }

    pub fn place(&self, seat: Seat) -> Place {
        self.seats.places().get(self.game.chair_of(seat)).copied().unwrap_or(Place::Open)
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
