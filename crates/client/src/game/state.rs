use sternhalma_ai::Strength;
use sternhalma_rules::{Game, Move, Position, Route, Seat, Stakes};

use super::{aids::Aids, control::Control, lineup::Lineup, series::Series};

/// A game and who sits in each of its seats. A save holds exactly this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) lineup: Lineup,
    /// The start and the moves.
    pub(crate) history: Game,
    /// Moves taken back, the next to redo last. A link leaves them out.
    pub(crate) undone: Vec<Route>,
    /// The seats that have given up, which happens only in rooms and on the ladder.
    pub(crate) resigned: Vec<Seat>,
    /// Whether a resignation ended the game. A later change of seats does not bring it back.
    pub(crate) is_given_up: bool,
    /// A link leaves these out too.
    pub(crate) aids: Aids,
    /// And the score so far.
    pub(crate) series: Series,
    /// And the moves that the loser has made alone since the end.
    pub(crate) run_out: Option<Game>,
    /// Whether this is itself such a run-out, in which the winner only passes.
    pub(crate) is_run_out: bool,
    /// What the ladder knows it by, if it was begun there. A link leaves it out.
    pub(crate) ladder_id: Option<u64>,
}

impl Match {
    pub(crate) fn new(lineup: Lineup, history: Game) -> Self {
        Self {
            lineup,
            history,
            undone: Vec::new(),
            resigned: Vec::new(),
            is_given_up: false,
            aids: Aids::default(),
            series: Series::default(),
            run_out: None,
            is_run_out: false,
            ladder_id: None,
        }
    }

    /// Who plays.
    pub const fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The start and the moves so far.
    pub const fn history(&self) -> &Game {
        &self.history
    }

    /// The help that has been taken.
    pub const fn aids(&self) -> Aids {
        self.aids
    }

    /// Whether it is a ladder game in which no help has been taken.
    pub const fn is_rated(&self) -> bool {
        self.ladder_id.is_some() && !self.aids.any()
    }

    /// Whether help, or giving up, would now change the player's rating.
    pub fn is_rating_at_stake(&self) -> bool {
        self.is_rated() && !self.is_over()
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Whether there is a move to lose, played or taken back, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.history.turns().len() + self.undone.len() > 0 && !self.is_over()
    }

    /// Whether the game has ended, on the board or because too few are left in it.
    pub fn is_over(&self) -> bool {
        self.position().outcome().is_some() || self.is_given_up || self.is_for_places() && !self.is_a_race()
    }

    /// Whether the game has been played on after its win.
    pub fn is_for_places(&self) -> bool {
        self.history.stakes() == Stakes::Places
    }

    /// The turn that the seat to move is on, counting each round once, from 1.
    pub fn turn_number(&self) -> usize {
        (self.position().turns_played() + usize::from(!self.is_over())).div_ceil(self.lineup.seat_count()).max(1)
    }

    /// The same game with the friends' seats played at this device.
    pub fn on_one_device(&self) -> Self {
        let here = |control| if control == Control::Friend { Control::Human } else { control };
        Self::new(self.lineup.with_controls(here), self.history.clone())
    }

    /// The same players at the position as it stands. The moves that led there stay only if they hold the places.
    pub fn from_here(&self) -> Self {
        let history = if self.is_for_places() { self.history.clone() } else { Game::new(*self.position()) };
        Self::new(self.lineup.clone(), history)
    }

    /// The same players on the same chairs, with other moves.
    pub(crate) fn with_history(&self, history: Game) -> Self {
        Self { series: self.series, ..Self::new(self.lineup.clone(), history) }
    }

    /// Where `seat`'s player sits, which stays the same from game to game.
    pub(crate) fn chair_of(&self, seat: Seat) -> usize {
        (seat.index() + usize::from(self.series.games)) % self.lineup.player_count()
    }

    /// Whether a side has more than one player.
    pub(crate) fn has_partners(&self) -> bool {
        self.position().setup().side_count() < self.lineup.player_count()
    }

    /// The level of the strongest computer that plays against the only person here.
    pub(crate) fn strongest_opponent(&self) -> Option<Strength> {
        let person = self.lineup.lone_human()?;
        self.lineup.strongest_computer(|seat| !self.position().setup().are_allies(seat, person))
    }

    /// The oldest version of links and saves that can hold it.
    pub(crate) fn format_version(&self) -> u32 {
        let has_rung = self.lineup.iter().any(|(_, player)| player.control.rung().is_some());
        if has_rung { 2 } else { self.history.format_version() }
    }

    /// The seat that is drawn at the bottom: that of the first person here.
    pub(crate) fn viewer(&self) -> Seat {
        let in_first_game = |seat: &Seat| (seat.index() + usize::from(self.series.games)) % self.lineup.seat_count();
        let here = self.seats().filter(|&seat| self.lineup[seat].control == Control::Human);
        here.min_by_key(in_first_game).unwrap_or(Seat::FIRST)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.position().players().seats()
    }

    pub(crate) fn first_seats_of_sides(&self) -> impl Iterator<Item = Seat> + use<> {
        self.seats().take(self.position().setup().side_count())
    }

    /// How many sides have one of `seats`.
    pub(crate) fn sides_among(&self, seats: impl Iterator<Item = Seat>) -> usize {
        let setup = self.position().setup();
        seats.fold(0_u8, |sides, seat| sides | 1 << setup.first_of_side(seat).index()).count_ones() as usize
    }

    /// Whether two or more sides are still in the race.
    pub(crate) fn is_a_race(&self) -> bool {
        self.sides_among(self.racing()) > 1
    }

    /// The seats that have not resigned.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|seat| !self.resigned.contains(seat))
    }

    /// The seats that have neither filled their target nor resigned.
    pub(crate) fn racing(&self) -> impl Iterator<Item = Seat> {
        self.contenders().filter(|&seat| self.history.place(seat).is_none())
    }

    /// Whether the game goes on, with a person at this device to move.
    pub(crate) fn is_humans_turn(&self) -> bool {
        !self.is_over() && self.lineup[self.position().to_move()].control == Control::Human
    }

    pub(crate) fn resign(&mut self, seat: Seat) {
        self.is_given_up = self.ends_without(seat);
        self.resigned.extend(self.leaving_with(seat));
    }

    /// A person gives up all their colours, and the side's last person gives up for its computers too.
    fn leaving_with(&self, seat: Seat) -> Vec<Seat> {
        let (own, partners): (Vec<Seat>, Vec<Seat>) = self
            .contenders()
            .filter(|&other| self.position().setup().are_allies(seat, other))
            .partition(|&other| self.lineup.is_same_player(seat, other));
        let is_last = partners.iter().all(|&partner| self.lineup[partner].control.is_computer());
        if is_last { [own, partners].concat() } else { own }
    }

    /// Whether losing `seat` would leave one side in the race, or only computers.
    pub(crate) fn ends_without(&self, seat: Seat) -> bool {
        let leaving = self.leaving_with(seat);
        let rest = || self.racing().filter(|other| !leaving.contains(other));
        self.sides_among(rest()) < 2 || rest().all(|other| self.lineup[other].control.is_computer())
    }

    /// A seat with no move passes by itself, and so does one that has finished.
    pub(crate) fn pass_while_blocked(&mut self) {
        while !self.is_over() && self.history.play(&Move::Pass.into()).is_ok() {
            self.undone.clear();
        }
    }
}
