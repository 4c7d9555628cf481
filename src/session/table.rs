use sternhalma_rules::{Game, Hole, HoleSet, Outcome, Players, Position, Route, Seat};

use super::{Control, Player, grammar::join_with_and};

/// A game and who sits in each of its seats. A save holds exactly this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// One for each seat of the game, in turn order.
    pub(super) players: Vec<Player>,
    pub(super) game: Game,
    /// Moves taken back, the next to redo last. A link leaves them out.
    pub(super) undone: Vec<Route>,
}

impl Table {
    pub(super) fn new(players: Vec<Player>, game: Game) -> Self {
        Self { players, game, undone: Vec::new() }
    }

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

    /// Whether there is a move to lose, played or taken back, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.game.turns().len() + self.undone.len() > 0 && self.position().outcome().is_none()
    }

    /// The turn that the seat to move is on, counting each round once, from 1.
    pub fn turn_number(&self) -> usize {
        let position = self.position();
        let is_over = position.outcome().is_some();
        (position.turns_played() + usize::from(!is_over)).div_ceil(self.players.len())
    }

    /// The same players in the same seats, at the standard start.
    pub fn rematch(&self) -> Self {
        Self::new(self.players.clone(), Game::new(Position::start(self.seating())))
    }

    pub(super) fn seating(&self) -> Players {
        self.position().players()
    }

    /// Nobody while the game goes on.
    pub(super) fn winners(&self) -> impl Iterator<Item = Seat> {
        self.position().outcome().into_iter().flat_map(Outcome::winners)
    }

    /// Where the mover's marble on `from` can land.
    pub(super) fn landings_from(&self, from: Hole) -> HoleSet {
        self.position().landings().find(|&(hole, _)| hole == from).map_or(HoleSet::EMPTY, |(_, landings)| landings)
    }

    /// Each move since the seat to move last moved, oldest first.
    pub(super) fn last_round(&self) -> impl Iterator<Item = (Seat, &Route)> {
        self.game.turns().rev().take(self.players.len() - 1).rev()
    }

    /// "You", "Red and Blue", "You, Blue and Green".
    pub(super) fn roll_call(&self, seats: &[Seat]) -> String {
        let you = seats.iter().filter(|&&seat| self.is_lone_human(seat)).map(|_| "You");
        let others = seats.iter().filter(|&&seat| !self.is_lone_human(seat)).map(|&seat| self.player(seat).name());
        join_with_and(&you.chain(others).collect::<Vec<_>>())
    }

    /// "your" or "Red’s".
    pub(super) fn possessive(&self, seat: Seat) -> String {
        if self.is_lone_human(seat) { "your".to_owned() } else { format!("{}’s", self.player(seat).name()) }
    }
}
