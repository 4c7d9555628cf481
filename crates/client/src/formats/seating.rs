use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use sternhalma_ai::Strength;
use sternhalma_rules::{Game, HeadStart, Players, Position, Setup};

use crate::game::{Colour, Control, Lineup, Match, Name, Player};

/// Who is to play a new game. A player is known by their index, clockwise from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub(super) players: usize,
    /// All six are kept, so that a smaller game forgets no names.
    pub(super) lineup: [Player; 6],
    /// Who gets seat 1. With nobody, chance decides.
    pub starter: Option<usize>,
    /// Who starts further on, if anybody.
    #[serde(default)]
    pub head_start_for: Option<usize>,
    /// By how many rows.
    #[serde(default)]
    pub(super) head_start_rows: u8,
}

impl Seating {
    /// For two: a person, who starts, and one of the `others`.
    pub(super) fn with(others: Control) -> Self {
        let mut lineup = Colour::ALL.map(|colour| Player::unnamed(colour, others));
        lineup[0].control = Control::Human;
        Self { players: 2, lineup, starter: Some(0), head_start_for: None, head_start_rows: 0 }
    }

    pub(super) fn is_sound(&self) -> bool {
        let has_every_colour = Colour::ALL.iter().all(|&colour| self.index_of(colour).is_some());
        let is_a_player = |index: Option<usize>| index.is_none_or(|index| index < self.lineup.len());
        has_every_colour
            && Players::try_from(self.players).is_ok()
            && is_a_player(self.starter)
            && is_a_player(self.head_start_for)
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.players.try_into().expect("only valid counts are set or read")
    }

    /// Changes how many play. If the starter drops out, the first player starts.
    pub fn set_players(&mut self, players: Players) {
        self.players = players.count();
        if self.starter.is_some_and(|starter| starter >= self.players) {
            self.starter = Some(0);
        }
        self.head_start_for.take_if(|index| *index >= self.players);
    }

    /// How much further on that player starts.
    pub fn head_start(&self) -> HeadStart {
        HeadStart::ALL.iter().copied().find(|size| size.rows() == self.head_start_rows).unwrap_or(HeadStart::Small)
    }

    /// Changes it.
    pub const fn set_head_start(&mut self, size: HeadStart) {
        self.head_start_rows = size.rows();
    }

    /// Those who play.
    pub fn lineup(&self) -> &[Player] {
        &self.lineup[..self.players]
    }

    /// One of the six, in the game or not.
    pub const fn player(&self, index: usize) -> &Player {
        &self.lineup[index]
    }

    /// Whether several people will share this device.
    pub fn is_hot_seat(&self) -> bool {
        self.lineup().iter().filter(|player| player.control == Control::Human).count() > 1
    }

    /// Names a player, with as much of `name` as fits.
    pub fn set_name(&mut self, index: usize, name: &str) {
        self.lineup[index].given_name = Name::shortened(name);
    }

    /// Whoever had `colour` gets this player's in exchange.
    pub fn set_colour(&mut self, index: usize, colour: Colour) {
        let owner = self.index_of(colour).expect("each colour has a player");
        self.lineup[owner].colour = self.lineup[index].colour;
        self.lineup[index].colour = colour;
    }

    /// Makes a player a person or a computer.
    pub const fn set_control(&mut self, index: usize, control: Control) {
        self.lineup[index].control = control;
    }

    /// That of the first computer, or Medium if there is none.
    pub fn strength(&self) -> Strength {
        let strength =
            |player: &Player| if let Control::Computer(strength) = player.control { Some(strength) } else { None };
        self.lineup.iter().find_map(strength).unwrap_or(Strength::Medium)
    }

    /// Makes all but the first player computers of this level.
    pub fn set_level(&mut self, level: Strength) {
        for player in &mut self.lineup[1..] {
            player.control = Control::Computer(level);
        }
    }

    /// With the starter in seat 1, and the rest in their order. Any further seats are dealt round the players.
    pub(super) fn deal(&self, setup: Setup, seed: u64) -> Match {
        let by_chance = || Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..self.players);
        let (seats, starter) = (setup.players().count(), self.starter.unwrap_or_else(by_chance));
        let lineup = Lineup::new(self.lineup[..seats].to_vec()).shared_by(self.players).rotated(starter);
        let start = self.head_start_for.map_or(Position::new(setup), |index| {
            Position::with_head_start(setup, setup.players().seat_on_turn(index + seats - starter), self.head_start())
        });
        Match::new(lineup, Game::new(start))
    }

    pub(super) fn index_of(&self, colour: Colour) -> Option<usize> {
        self.lineup.iter().position(|player| player.colour == colour)
    }
}
