//! What a room's log means. Every page works it out alike, and skips the same entries.
//!
//! A chair is one of the relay's seats, which a player keeps. A [`Seat`] is a place in the turn order, and each rematch
//! deals the chairs to the seats anew.

use sternhalma_ai::Level;
use sternhalma_protocol::{Author, Entry, Event, Occupant, Place, Seats};
use sternhalma_rules::{Move, Seat, WrittenMove};

use super::{act::Act, setup};
use crate::session::{Control, LinkError, Player, Table, player::plain_name};

/// Plays for someone who is away, and in place of a level that this page does not know.
const STAND_IN: Level = Level::Medium;
/// Walks a resigned player's marbles out of the others' way.
const AFTER_RESIGNING: Level = Level::Easy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proposal {
    /// Back to when this many moves had been played.
    Takeback(usize),
    Rematch,
}

/// A proposal that waits for the other people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Offer {
    pub proposal: Proposal,
    pub by: Author,
    agreed: Vec<Author>,
    /// Its index in the log.
    pub at: usize,
}

/// The last thing worth telling, until a person moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
    Declined(Author),
    TakenBack(Author),
    Resigned(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    /// Whose page this is. It decides who is shown as here, and nothing about the game.
    pub you: Author,
    pub seats: Seats,
    pub table: Table,
    pub offer: Option<Offer>,
    pub news: Option<News>,
    pub earlier_games: usize,
    /// By chair.
    earlier_wins: Vec<usize>,
    /// How many entries are taken in.
    pub length: usize,
    /// The log's length when the position last changed, and when a takeback or a rematch last changed it.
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
            earlier_games: 0,
            earlier_wins: vec![0; seats.len()],
            length: 1,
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

    /// With the game on the table, if it is over.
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

    /// The seats whose people have still to answer the offer. Nobody waits for a seat that is lent.
    pub fn awaited(&self) -> Vec<Seat> {
        let Some(offer) = &self.offer else { return Vec::new() };
        let has_a_say = |seat: Seat| offer.proposal == Proposal::Rematch || !self.table.resigned.contains(&seat);
        let is_silent = |seat: Seat| matches!(self.place(seat), Place::Held(holder) if !offer.agreed.contains(&holder));
        self.table.seating().seats().filter(|&seat| has_a_say(seat) && is_silent(seat)).collect()
    }

    pub fn is_awaiting(&self, author: Author) -> bool {
        self.awaited().into_iter().any(|seat| self.place(seat).holder() == Some(author))
    }

    /// Whether `author` holds `seat` and is still in the game with it.
    pub fn plays(&self, author: Author, seat: Seat) -> bool {
        self.place(seat).holder() == Some(author) && !self.table.resigned.contains(&seat) && !self.table.is_over()
    }

    /// How many moves came before `author`'s last.
    pub fn before_last_move(&self, author: Author) -> Option<usize> {
        self.table.game.turns().rposition(|(seat, route)| self.plays(author, seat) && route.to_move() != Move::Pass)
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
                self.play(written)?;
            }
            Act::Takeback if self.offer.is_none() => {
                self.ask(author, Proposal::Takeback(self.before_last_move(author)?));
            }
            Act::Rematch if is_over && self.offer.is_none() => self.ask(author, Proposal::Rematch),
            Act::Rematch if is_over && !has_agreed => self.offer.as_mut()?.agreed.push(author),
            Act::Agree if self.is_awaiting(author) => self.offer.as_mut()?.agreed.push(author),
            Act::Decline if has_agreed || self.is_awaiting(author) => {
                self.news = (self.offer.take()?.by != author).then_some(News::Declined(author));
            }
            &Act::Resign(chair) => {
                let seat = self.seat_of(chair).filter(|&seat| self.plays(author, seat))?;
                self.table.resigned.push(seat);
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

    fn ask(&mut self, by: Author, proposal: Proposal) {
        (self.offer, self.news) = (Some(Offer { proposal, by, agreed: vec![by], at: self.length - 1 }), None);
    }

    /// An offer lapses when its maker has no seat. A change of seats can also be what completes it.
    fn settle_offer(&mut self) {
        let Some(Offer { proposal, by, .. }) = self.offer else { return };
        if !self.seats.is_seated(by) {
            self.offer = None;
        } else if self.awaited().is_empty() {
            match proposal {
                Proposal::Takeback(kept) => {
                    while self.table.game.turns().len() > kept {
                        self.table.game.undo();
                    }
                    self.news = Some(News::TakenBack(by));
                }
                Proposal::Rematch => self.deal_again(),
            }
            (self.offer, self.moved_at, self.rewound_at) = (None, self.length, self.length);
        }
    }

    /// The next chair starts.
    fn deal_again(&mut self) {
        for seat in self.table.winners() {
            let chair = self.chair_of(seat);
            self.earlier_wins[chair] += 1;
        }
        self.earlier_games += 1;
        self.table = self.table.rematch();
        self.table.players.rotate_left(1);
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
