use sternhalma_rules::{Game, Players, Position, Seat};

use super::{Control, Player};

/// A game and who sits in each of its seats. Links and saves hold exactly this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// One for each seat of the game, in turn order.
    pub(super) players: Vec<Player>,
    pub(super) game: Game,
}

impl Table {
    /// The moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Who sits in `seat`.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Every seat with its player, in turn order.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seating().seats().zip(&self.players)
    }

    /// The seats played by people.
    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.seated().filter(|(_, player)| player.control == Control::Human).map(|(seat, _)| seat)
    }

    /// Whether `seat` is the only person at the table, and so can be called "you".
    pub fn is_lone_human(&self, seat: Seat) -> bool {
        self.humans().eq([seat])
    }

    /// Whether a move has been played and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.game.turns().len() > 0 && self.position().outcome().is_none()
    }

    /// The turn that the seat to move is on, counting each round once, from 1.
    pub fn turn_number(&self) -> usize {
        let position = self.position();
        let is_over = position.outcome().is_some();
        (position.turns_played() + usize::from(!is_over)).div_ceil(self.players.len())
    }

    /// The same players in the same seats, at the standard start.
    pub fn rematch(&self) -> Self {
        Self { players: self.players.clone(), game: Game::new(Position::start(self.seating())) }
    }

    pub(super) fn seating(&self) -> Players {
        self.position().players()
    }

    /// "your" or "Red’s".
    pub(super) fn possessive(&self, seat: Seat) -> String {
        if self.is_lone_human(seat) { "your".to_owned() } else { format!("{}’s", self.player(seat).name()) }
    }
}
