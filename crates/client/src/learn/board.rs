//! A board for learning, on which a chain can be tapped hop by hop.
//!
//! It always leaves a move waiting on its landing. For a player who does not confirm moves, the exercise or the review
//! then lands it, and takes it back into the hand if the next tap is one jump further on.

use sternhalma_rules::{Hole, WrittenMove};

use crate::{
    game::{Control, Match, history, undo},
    play::{Gesture, Picker, Touch},
};

#[derive(Clone, Debug)]
pub struct Board {
    pub game: Match,
    pub picker: Picker,
}

impl Board {
    pub fn new(game: Match) -> Self {
        Self { game, picker: Picker { confirms_moves: true, ..Picker::default() } }
    }

    /// Gives whether `touch` chose a landing on which the move may end.
    pub fn touch(&mut self, touch: Touch) -> bool {
        let is_choice = matches!(touch, Touch::Board(Gesture::Tap(_) | Gesture::Drop(_)));
        let before = self.picker.path.clone();
        if let Some(route) = self.picker.touch(touch, &self.game, self.game.is_humans_turn()) {
            self.record(&route.into());
        }
        // A review can stand at a forced pass, which any touch plays.
        self.game.pass_while_blocked();
        is_choice && self.picker.path != before && self.picker.can_confirm(self.game.position())
    }

    /// Plays the move that waits, and lets its marble finish the hop.
    pub fn land(&mut self) {
        let travels = self.picker.travels.clone();
        self.touch(Touch::Board(Gesture::Confirm));
        self.picker.travels = travels;
    }

    /// Plays a move that is known to be legal, for whoever is to move.
    pub fn play(&mut self, written: &WrittenMove) {
        let travel = self.record(written);
        self.picker.reset(vec![travel]);
    }

    pub fn undo(&mut self) {
        self.picker.reset(undo::undo(&mut self.game));
    }

    /// Takes a person's last move back into the hand, if `touch` is a tap on a hole that it could jump on to.
    pub fn reopen_chain(&mut self, touch: &Touch) -> bool {
        let &Touch::Board(Gesture::Tap(hole)) = touch else { return false };
        let Some((_, seat, route)) = history::moves(&self.game.history).next_back() else { return false };
        if self.picker.is_holding() || self.game.is_over() || self.game.lineup[seat].control != Control::Human {
            return false;
        }
        let mut earlier = self.clone();
        earlier.undo();
        earlier.picker.path = route.holes().to_vec();
        let goes_on = earlier.can_hop_to(hole);
        if goes_on {
            *self = earlier;
        }
        goes_on
    }

    /// Whether the move that waits has a further jump.
    pub fn can_hop_on(&self) -> bool {
        Hole::all().any(|hole| self.can_hop_to(hole))
    }

    fn can_hop_to(&self, hole: Hole) -> bool {
        let longer = WrittenMove::try_from(&[&self.picker.path[..], &[hole]].concat()[..]);
        !self.picker.path.contains(&hole) && longer.is_ok_and(|longer| self.game.position().route(&longer).is_ok())
    }

    fn record(&mut self, written: &WrittenMove) -> Vec<Hole> {
        let travel = self.game.history.play(written).expect("the move has been checked").holes().to_vec();
        self.game.pass_while_blocked();
        travel
    }
}
