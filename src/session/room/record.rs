//! What a room's log means. Every page works it out alike, and skips the same entries.
//!
//! A chair is one of the relay's seats, which a player keeps. A [`Seat`] is a place in the turn order, and each rematch
//! deals the chairs to the seats anew.

use sternhalma_ai::Level;
use sternhalma_protocol::{Author, Entry, Event, Occupant, Place, Seats};
use sternhalma_rules::{Move, Seat, WrittenMove};

use super::{
    act::Act,
    offer::{Offer, Proposal},
    setup,
};
use crate::session::{Control, LinkError, Player, Table, player::plain_name};

/// Plays for someone who is away, and in place of a level that this page does not know.
const STAND_IN: Level = Level::Medium;
/// Walks a resigned player's marbles out of the others' way.
const AFTER_RESIGNING: Level = Level::Easy;

/// The last thing worth telling, until a person moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    /// Whose page this is. It decides who is shown as here, and nothing about the game.
    pub you: Author,
    pub seats: Seats,
    pub table: Table,
    pub offer: Option<Offer>,
    pub news: Option<News>,
    pub allows_hints: bool,
    pub earlier_games: usize,
    /// By chair.
    pub earlier_wins: Vec<usize>,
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

impl Record {
    pub fn open(you: Author, first: &Entry) -> Result<Self, LinkError> {
        let Event::Open { seats, setup } = &first.event else { return Err(LinkError::RoomVersion) };
        let mut record = Self {
            you,
            seats: Seats::default(),
            table: setup::read(setup, seats.len())?,
            offer: None,
            news: None,
            allows_hints: false,
            earlier_games: 0,
            earlier_wins: vec![0; seats.len()],
            computer_turns: Vec::new(),
            length: 1,
            dealt_at: 1,
            moved_at: 1,
            rewound_at: 1,
            reseated_at: vec![1; seats.len()],
        };
        record.seats.apply(first);
        for (player, occupant) in record.table.players.iter_mut().zip(seats) {
            player.given_name = plain_name(&player.given_name);
            occupant.iter().for_each(|occupant| fill(player, occupant, first.by == you));
        }
        record.table.pass_while_blocked();
        Ok(record)
    }

    pub fn apply(&mut self, entry: &Entry) {
        self.length += 1;
        self.news = self.news_of_seats(entry).or(self.news);
        self.seats.apply(entry);
        let is_yours = entry.by == self.you;
        match entry.event {
            Event::Sit { seat: chair, ref occupant } => self.change_player(chair, &|player| {
                player.given_name.clear();
                fill(player, occupant, is_yours);
            }),
            // The name stays, so that whoever is coming back can find their chair.
            Event::Vacate(chair) => self.change_player(chair, &|player| player.control = Control::Friend),
            _ => _ = Act::of(&entry.event).and_then(|act| self.perform(entry.by, &act)),
        }
        self.settle_offer();
    }

    /// Whether `act` would count if this page appended it now.
    pub fn allows(&self, act: &Act) -> bool {
        self.clone().perform(self.you, act).is_some()
    }

    pub fn chair_of(&self, seat: Seat) -> usize {
        (seat.index() + self.earlier_games) % self.table.players.len()
    }

    pub fn seat_of(&self, chair: usize) -> Option<Seat> {
        self.table.seating().seats().find(|&seat| self.chair_of(seat) == chair)
    }

    pub fn place(&self, seat: Seat) -> Place {
        self.seats.places().get(self.chair_of(seat)).copied().unwrap_or(Place::Open)
    }

    pub fn seats_of(&self, author: Author) -> Vec<Seat> {
        self.table.seating().seats().filter(|&seat| self.place(seat).holder() == Some(author)).collect()
    }

    /// With the game on the table, once it is won.
    pub fn wins(&self, seat: Seat) -> usize {
        self.earlier_wins[self.chair_of(seat)] + usize::from(self.table.winners().contains(&seat))
    }

    /// The level of the computer that plays `seat` for now, if one does.
    pub fn computer_for(&self, seat: Seat) -> Option<Level> {
        match (self.table.player(seat).control, self.place(seat)) {
            _ if self.table.resigned.contains(&seat) => Some(AFTER_RESIGNING),
            (Control::Computer(level), _) => Some(level),
            (_, Place::Lent(_)) => Some(STAND_IN),
            _ => None,
        }
    }

    /// Whether `author` holds `seat` and is still in the race with it.
    pub fn plays(&self, author: Author, seat: Seat) -> bool {
        let is_racing = self.table.racing().any(|racer| racer == seat);
        self.place(seat).holder() == Some(author) && is_racing && !self.table.is_over()
    }

    /// The index of each move of `seat`, passes aside.
    pub fn moves_of(&self, seat: Seat) -> Vec<usize> {
        let turns = self.table.game.turns().enumerate();
        turns
            .filter(|&(_, (mover, route))| mover == seat && route.to_move() != Move::Pass)
            .map(|(turn, _)| turn)
            .collect()
    }

    /// It must be asked before the entry is applied.
    fn news_of_seats(&self, entry: &Entry) -> Option<News> {
        let (Event::Sit { seat: chair, .. } | Event::Vacate(chair)) = entry.event else { return None };
        let seat = self.seat_of(chair)?;
        match (&entry.event, self.place(seat)) {
            (Event::Vacate(_), place) => {
                Some(News::Freed(entry.by, place.holder().filter(|&holder| holder != entry.by)?))
            }
            (_, Place::Lent(_)) => {
                let stood_in =
                    self.moves_of(seat).iter().rev().take_while(|turn| self.computer_turns.contains(turn)).count();
                (stood_in > 0).then_some(News::Back(seat, stood_in))
            }
            _ => None,
        }
    }

    fn change_player(&mut self, chair: usize, change: &dyn Fn(&mut Player)) {
        if let Some(seat) = self.seat_of(chair) {
            change(&mut self.table.players[seat.index()]);
            self.reseated_at[chair] = self.length;
        }
    }

    /// Gives nothing, and changes nothing, if the act does not count.
    fn perform(&mut self, author: Author, act: &Act) -> Option<()> {
        let (mover, is_over) = (self.table.position().to_move(), self.table.is_over());
        let has_agreed = self.offer.as_ref().is_some_and(|offer| offer.agreed.contains(&author));
        self.seats.is_seated(author).then_some(())?;
        match act {
            Act::Move(written) if self.plays(author, mover) => {
                self.play(written)?;
                (self.offer, self.news) = (None, None);
            }
            // Computers wait for an answer, so that what was named is what is undone.
            Act::Computer(written) if self.computer_for(mover).is_some() && self.offer.is_none() && !is_over => {
                let turn = self.table.game.turns().len();
                self.play(written)?;
                self.computer_turns.push(turn);
            }
            Act::Takeback if self.offer.is_none() => {
                self.ask(author, Proposal::Takeback(self.before_last_move(author)?));
            }
            Act::Rematch if is_over => self.ask_or_agree(author, Proposal::Rematch)?,
            Act::PlayOn if self.table.can_play_on() => self.ask_or_agree(author, Proposal::PlayOn)?,
            Act::Agree if self.is_awaiting(author) => self.offer.as_mut()?.agreed.push(author),
            Act::Decline if has_agreed || self.is_awaiting(author) => {
                self.news = (self.offer.take()?.by != author).then_some(News::Declined(author));
            }
            &Act::AllowHints(is_allowed) if self.seats.host() == Some(author) && is_allowed != self.allows_hints => {
                (self.allows_hints, self.news) = (is_allowed, Some(News::Hints(is_allowed)));
            }
            Act::Hint if !self.table.aids.hints => self.table.aids.hints = true,
            &Act::Resign(chair) => {
                let seat = self.seat_of(chair).filter(|&seat| self.plays(author, seat))?;
                self.table.resign(seat);
                (self.offer, self.news) = (None, Some(News::Resigned(seat)));
            }
            _ => return None,
        }
        Some(())
    }

    fn play(&mut self, written: &WrittenMove) -> Option<()> {
        self.table.game.play(written).ok()?;
        self.table.pass_while_blocked();
        self.moved_at = self.length;
        Some(())
    }
}

fn fill(player: &mut Player, occupant: &Occupant, is_yours: bool) {
    match occupant {
        Occupant::Person(name) => {
            player.given_name = plain_name(name);
            player.control = if is_yours { Control::Human } else { Control::Friend };
        }
        Occupant::Computer(level) => player.control = Control::Computer(level.parse().unwrap_or(STAND_IN)),
        _ => {}
    }
}
