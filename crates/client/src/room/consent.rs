//! Takebacks, rematches, playing on and pauses: who must agree, and what happens once they have.

use sternhalma_protocol::{Author, Place};
use sternhalma_rules::{Game, Move, Position, Seat};

use super::{
    clock::Clock,
    state::{News, Offer, Proposal, State},
};
use crate::game::{history, rematch};

impl State {
    /// The seats that have still to answer the offer. A lent or open one has a say only over its person's own moves.
    pub fn awaited(&self) -> Vec<Seat> {
        let Some(offer) = &self.offer else { return Vec::new() };
        let history = &self.game.history;
        let has_own_move_at_stake = |seat: Seat| {
            let Proposal::Takeback(kept) = offer.proposal else { return false };
            self.moves_of(seat).into_iter().any(|turn| turn >= kept && !self.computer_turns.contains(&turn))
        };
        let has_place_at_stake = |seat: Seat| {
            let Proposal::Takeback(kept) = offer.proposal else { return false };
            history.finished_after(seat) > Some(history.start().turns_played() + kept)
        };
        let is_out = |seat: Seat| {
            self.game.resigned.contains(&seat) || history.place(seat).is_some() && !has_place_at_stake(seat)
        };
        let is_awaited = |&seat: &Seat| match self.place(seat) {
            _ if offer.proposal != Proposal::Rematch && is_out(seat) => false,
            place if place.holder().is_some_and(|holder| offer.agreed.contains(&holder)) => false,
            Place::Held(_) => true,
            Place::Lent(_) | Place::Open => has_own_move_at_stake(seat),
            _ => false,
        };
        self.game.seats().filter(is_awaited).collect()
    }

    /// The seats that the game cannot go on without.
    pub fn needed(&self) -> Vec<Seat> {
        let mover = (!self.game.is_over()).then(|| self.game.position().to_move());
        if self.is_held_by_offer() { self.awaited() } else { Vec::from_iter(mover) }
    }

    pub fn is_awaiting(&self, author: Author) -> bool {
        self.awaited().into_iter().any(|seat| self.place(seat).holder() == Some(author))
    }

    /// How many moves came before `author`'s last. The win, and what led to it, cannot be taken back.
    pub(super) fn before_last_move(&self, author: Author) -> Option<usize> {
        let played = &self.game.history;
        let kept =
            played.turns().rposition(|(seat, route)| self.plays(author, seat) && route.to_move() != Move::Pass)?;
        history::won_after(played).is_none_or(|won| played.start().turns_played() + kept >= won).then_some(kept)
    }
}

/// To ask for what has been asked already is to agree. Gives whether it counts.
pub fn ask_or_agree(state: &mut State, by: Author, proposal: Proposal) -> bool {
    match &mut state.offer {
        None => {
            state.offer = Some(Offer { proposal, by, agreed: vec![by], at: state.length - 1 });
            state.news = None;
        }
        Some(offer) if offer.proposal == proposal && !offer.agreed.contains(&by) => offer.agreed.push(by),
        Some(_) => return false,
    }
    true
}

/// An offer lapses when its maker has no seat. A change of seats can also be what completes it.
pub fn settle_offer(state: &mut State) {
    let Some(Offer { proposal, by, .. }) = state.offer else { return };
    if !state.seats.is_seated(by) || proposal == Proposal::Pause && state.game.is_over() {
        state.offer = None;
    } else if state.awaited().is_empty() {
        state.offer = None;
        match proposal {
            Proposal::Pause => return set_paused(state, true),
            Proposal::Takeback(kept) => take_back(state, kept, by),
            Proposal::Rematch => deal_again(state),
            Proposal::PlayOn => {
                state.game.history.play_on();
                state.game.pass_while_blocked();
            }
        }
        state.last_move = None;
        state.moved_at = state.length;
        state.rewound_at = state.length;
    }
}

pub const fn set_paused(state: &mut State, is_paused: bool) {
    if let Some(clock) = &mut state.clock {
        clock.is_paused = is_paused;
    }
}

fn take_back(state: &mut State, kept: usize, by: Author) {
    while state.game.history.turns().len() > kept {
        state.game.history.undo();
    }
    state.computer_turns.retain(|&turn| turn < kept);
    state.stand_in_turns.retain(|&turn| turn < kept);
    state.game.aids.undo = true;
    state.news = Some(News::TakenBack(by));
}

fn deal_again(state: &mut State) {
    state.dealt_at = state.length;
    state.news = None;
    state.computer_turns.clear();
    state.stand_in_turns.clear();
    state.reaction = None;
    state.clock = state.pace.limit_ms().map(Clock::new);
    state.game = rematch::next_game(&state.game);
    if state.version == 1 {
        state.game.history = Game::new(Position::new(state.game.position().setup()));
    }
}
