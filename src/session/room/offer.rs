//! Takebacks, rematches and playing on: who must agree, and what happens once they have.

use sternhalma_protocol::{Author, Place};
use sternhalma_rules::{Move, Seat};

use super::record::{News, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proposal {
    /// Back to when this many moves had been played.
    Takeback(usize),
    Rematch,
    PlayOn,
}

/// A proposal that waits for the other people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Offer {
    pub proposal: Proposal,
    pub by: Author,
    pub agreed: Vec<Author>,
    /// Its index in the log.
    pub at: usize,
}

impl Record {
    /// The seats that have still to answer the offer. A lent or open one has a say only over its person's own moves.
    pub fn awaited(&self) -> Vec<Seat> {
        let Some(offer) = &self.offer else { return Vec::new() };
        let has_own_move_at_stake = |seat: Seat| {
            let Proposal::Takeback(kept) = offer.proposal else { return false };
            self.moves_of(seat).into_iter().any(|turn| turn >= kept && !self.computer_turns.contains(&turn))
        };
        let has_place_at_stake = |seat: Seat| {
            let Proposal::Takeback(kept) = offer.proposal else { return false };
            self.table.game.finished_after(seat) > Some(self.table.game.start().turns_played() + kept)
        };
        let is_out = |seat: Seat| {
            self.table.resigned.contains(&seat) || self.table.game.place(seat).is_some() && !has_place_at_stake(seat)
        };
        let is_awaited = |&seat: &Seat| match self.place(seat) {
            _ if offer.proposal != Proposal::Rematch && is_out(seat) => false,
            place if place.holder().is_some_and(|holder| offer.agreed.contains(&holder)) => false,
            Place::Held(_) => true,
            Place::Lent(_) | Place::Open => has_own_move_at_stake(seat),
            _ => false,
        };
        self.table.seating().seats().filter(is_awaited).collect()
    }

    pub fn is_awaiting(&self, author: Author) -> bool {
        self.awaited().into_iter().any(|seat| self.place(seat).holder() == Some(author))
    }

    /// How many moves came before `author`'s last. The win, and what led to it, cannot be taken back.
    pub fn before_last_move(&self, author: Author) -> Option<usize> {
        let game = &self.table.game;
        let kept = game.turns().rposition(|(seat, route)| self.plays(author, seat) && route.to_move() != Move::Pass)?;
        self.table.won_after().is_none_or(|won| game.start().turns_played() + kept >= won).then_some(kept)
    }

    /// To ask for what has been asked already is to agree.
    pub fn ask_or_agree(&mut self, by: Author, proposal: Proposal) -> Option<()> {
        match &mut self.offer {
            None => self.ask(by, proposal),
            Some(offer) if offer.proposal == proposal && !offer.agreed.contains(&by) => offer.agreed.push(by),
            Some(_) => return None,
        }
        Some(())
    }

    pub fn ask(&mut self, by: Author, proposal: Proposal) {
        (self.offer, self.news) = (Some(Offer { proposal, by, agreed: vec![by], at: self.length - 1 }), None);
    }

    /// An offer lapses when its maker has no seat. A change of seats can also be what completes it.
    pub fn settle_offer(&mut self) {
        let Some(Offer { proposal, by, .. }) = self.offer else { return };
        if !self.seats.is_seated(by) {
            self.offer = None;
        } else if self.awaited().is_empty() {
            match proposal {
                Proposal::Takeback(kept) => {
                    while self.table.game.turns().len() > kept {
                        self.table.game.undo();
                    }
                    self.computer_turns.retain(|&turn| turn < kept);
                    self.table.aids.undo = true;
                    self.news = Some(News::TakenBack(by));
                }
                Proposal::Rematch => self.deal_again(),
                Proposal::PlayOn => {
                    self.table.game.play_on();
                    self.table.pass_while_blocked();
                }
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
        (self.dealt_at, self.news) = (self.length, None);
        self.computer_turns.clear();
        self.table = self.table.rematch();
        self.table.players.rotate_left(1);
    }
}
