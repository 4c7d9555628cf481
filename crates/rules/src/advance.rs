//! Progress as a player sees it, with their own point at the bottom.

use crate::{Hole, Move, Position};

impl Position {
    /// How many rows nearer to the mover's target `play` brings its marble.
    pub fn rows_gained(&self, play: Move) -> i8 {
        let Move::Marble { from, to } = play else { return 0 };
        let row = |hole: Hole| hole.turned(self.players().home(self.to_move()).sixths_to_bottom()).offset().1;
        row(from) - row(to)
    }

    /// The most rows that any legal move gains. It is 0 once the game is over.
    pub fn longest_advance(&self) -> i8 {
        self.legal_moves().into_iter().map(|play| self.rows_gained(play)).max().unwrap_or(0)
    }
}
