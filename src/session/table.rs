use sternhalma_rules::{Game, Hole, HoleSet, Move, Players, Position, Route, Seat};

use super::{Aids, Control, Player, grammar::join_with_and};

/// A game and who sits in each of its seats. A save holds exactly this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// One for each seat of the game, in turn order.
    pub(super) players: Vec<Player>,
    pub(super) game: Game,
    /// Moves taken back, the next to redo last. A link leaves them out.
    pub(super) undone: Vec<Route>,
    /// The seats that have given up, which happens only in rooms.
    pub(super) resigned: Vec<Seat>,
    /// Whether a resignation ended the game. A later change of seats does not bring it back.
    is_given_up: bool,
    /// A link leaves these out too.
    pub(super) aids: Aids,
}

impl Table {
    pub(super) fn new(players: Vec<Player>, game: Game) -> Self {
        Self { players, game, undone: Vec::new(), resigned: Vec::new(), is_given_up: false, aids: Aids::default() }
    }

    /// The moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The help that has been taken.
    pub const fn aids(&self) -> Aids {
        self.aids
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

    /// The seats played by people at this device.
    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.seated().filter(|(_, player)| player.control == Control::Human).map(|(seat, _)| seat)
    }

    /// Whether `seat` is the only person at this device, and so can be called "you".
    pub fn is_lone_human(&self, seat: Seat) -> bool {
        self.humans().eq([seat])
    }

    /// Whether there is a move to lose, played or taken back, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.game.turns().len() + self.undone.len() > 0 && !self.is_over()
    }

    /// Whether the marbles stand at the standard start, with no move played.
    pub fn is_new(&self) -> bool {
        self.position().is_start()
    }

    /// Whether the game has ended, on the board or because too few are left in it.
    pub fn is_over(&self) -> bool {
        self.position().outcome().is_some() || self.is_given_up || self.is_for_places() && self.racing().count() < 2
    }

    /// Whether there is a winner, though the rest may be playing on.
    pub fn is_won(&self) -> bool {
        !self.winners().is_empty()
    }

    /// The turn that the seat to move is on, counting each round once, from 1.
    pub fn turn_number(&self) -> usize {
        (self.position().turns_played() + usize::from(!self.is_over())).div_ceil(self.players.len()).max(1)
    }

    /// The same players in the same seats and under the same rules, at the start.
    pub fn rematch(&self) -> Self {
        Self::new(self.players.clone(), Game::new(Position::start(self.seating()).with_rules(self.position().rules())))
    }

    pub(super) fn seating(&self) -> Players {
        self.position().players()
    }

    /// The same game with the friends' seats played at this device.
    pub fn on_one_device(&self) -> Self {
        let mut table = Self::new(self.players.clone(), self.game.clone());
        let friends = table.players.iter_mut().filter(|player| player.control == Control::Friend);
        friends.for_each(|friend| friend.control = Control::Human);
        table
    }

    pub(super) fn has(&self, control: Control) -> bool {
        self.players.iter().any(|player| player.control == control)
    }

    /// Nobody until the game is won. Whoever resigned cannot win, and if that leaves nobody the most marbles in wins.
    pub(super) fn winners(&self) -> Vec<Seat> {
        let position = self.position();
        let has_won = |&seat: &Seat| self.game.win().is_some_and(|outcome| outcome.is_winner(seat));
        let on_the_board: Vec<Seat> = self.contenders().filter(has_won).collect();
        if !on_the_board.is_empty() || !self.is_over() {
            return on_the_board;
        }
        let most = self.contenders().map(|seat| position.marbles_in(seat)).max();
        self.contenders().filter(|&seat| Some(position.marbles_in(seat)) == most).collect()
    }

    pub(super) fn resign(&mut self, seat: Seat) {
        self.is_given_up = self.ends_without(seat);
        self.resigned.push(seat);
    }

    /// Whether losing `seat` would leave one player in the race, or only computers.
    pub(super) fn ends_without(&self, seat: Seat) -> bool {
        let rest = || self.racing().filter(|&other| other != seat);
        rest().count() < 2 || rest().all(|other| matches!(self.player(other).control, Control::Computer(_)))
    }

    /// The seats that have not resigned.
    pub(super) fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.seating().seats().filter(|seat| !self.resigned.contains(seat))
    }

    /// A seat with no move passes by itself, and so does one that has finished.
    pub(super) fn pass_while_blocked(&mut self) {
        while !self.is_over() && self.game.play(&Move::Pass.into()).is_ok() {
            self.undone.clear();
        }
    }

    /// Where the mover's marble on `from` can land.
    pub(super) fn landings_from(&self, from: Hole) -> HoleSet {
        landings_from(self.position(), from)
    }

    /// How many moves this game and `other` begin with in common.
    pub(super) fn moves_shared_with(&self, other: &Game) -> usize {
        self.game.turns().zip(other.turns()).take_while(|(own, other)| own == other).count()
    }

    /// Each move since the seat to move last moved, oldest first.
    pub(super) fn last_round(&self) -> impl Iterator<Item = (Seat, &Route)> {
        let since = (self.position().turns_played() + 1).saturating_sub(self.players.len());
        let mut round: Vec<_> = self.moves().rev().take_while(|&(turn, ..)| turn >= since).collect();
        std::iter::from_fn(move || round.pop().map(|(_, seat, route)| (seat, route)))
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

pub(super) fn landings_from(position: &Position, from: Hole) -> HoleSet {
    position.landings().find(|&(hole, _)| hole == from).map_or(HoleSet::EMPTY, |(_, landings)| landings)
}
