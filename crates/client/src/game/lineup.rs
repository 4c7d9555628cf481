use std::ops::Index;

use serde::{Deserialize, Serialize};
use sternhalma_ai::Strength;
use sternhalma_rules::{Players, Seat};

use super::{colour::Colour, control::Control, name::Name};

/// A person or a computer, who keeps a name and a colour whichever seat they get.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What was typed. With nothing, each reader calls the player by the colour, in their own language.
    pub given_name: Name,
    /// The colour of their marbles.
    pub colour: Colour,
    /// Who supplies their moves.
    pub control: Control,
}

impl Player {
    pub(crate) fn unnamed(colour: Colour, control: Control) -> Self {
        Self { given_name: Name::default(), colour, control }
    }
}

/// Who plays each seat, in turn order. A player with several colours is in it once for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    seats: Vec<Player>,
    /// The seats are dealt round this many players.
    players: usize,
}

impl Lineup {
    /// A player for each seat.
    pub(crate) const fn new(seats: Vec<Player>) -> Self {
        Self { players: seats.len(), seats }
    }

    /// The same colours, dealt round the first so many players.
    pub(crate) fn shared_by(mut self, players: usize) -> Self {
        for index in players..self.seats.len() {
            self.seats[index] = Player { colour: self.seats[index].colour, ..self.seats[index % players].clone() };
        }
        Self { players, ..self }
    }

    /// How many seats there are.
    pub const fn seat_count(&self) -> usize {
        self.seats.len()
    }

    /// How many play. They are fewer than the seats if each has several colours.
    pub const fn player_count(&self) -> usize {
        self.players
    }

    /// Whether each player has more than one seat.
    pub const fn has_several_colours(&self) -> bool {
        self.players < self.seat_count()
    }

    /// Every seat with its player.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        Players::Six.seats().zip(&self.seats)
    }

    /// The first seat of each player.
    pub fn first_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Players::Six.seats().take(self.players)
    }

    /// Whether one player has both seats.
    pub const fn is_same_player(&self, one: Seat, other: Seat) -> bool {
        one.index() % self.players == other.index() % self.players
    }

    /// Every seat of the player who has `seat`.
    pub fn seats_with(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.iter().map(|(other, _)| other).filter(move |&other| self.is_same_player(seat, other))
    }

    /// The colours of those seats, in the same order in every game.
    pub fn colours_with(&self, seat: Seat) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.seats_with(seat).any(|own| self[own].colour == colour)).collect()
    }

    /// The first seat of each person at this device.
    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.first_seats().filter(|&seat| self[seat].control == Control::Human)
    }

    /// Whether `seat` is played by the only person at this device, who can be called "you".
    pub(crate) fn is_lone_human(&self, seat: Seat) -> bool {
        self.lone_human().is_some_and(|human| self.is_same_player(human, seat))
    }

    pub(crate) fn lone_human(&self) -> Option<Seat> {
        self.humans().next().filter(|_| self.humans().count() == 1)
    }

    /// Among the seats that `counts`.
    pub(crate) fn strongest_computer(&self, counts: impl Fn(Seat) -> bool) -> Option<Strength> {
        let is_seated = |&level: &Strength| {
            self.iter().any(|(seat, player)| counts(seat) && player.control == Control::Computer(level))
        };
        Strength::all().filter(is_seated).max()
    }

    pub(crate) fn has(&self, control: Control) -> bool {
        self.seats.iter().any(|player| player.control == control)
    }

    /// The same players, each under the control that `change` makes of their own.
    pub(crate) fn with_controls(&self, change: impl Fn(Control) -> Control) -> Self {
        let seats = self.seats.iter().map(|player| Player { control: change(player.control), ..player.clone() });
        Self { seats: seats.collect(), players: self.players }
    }

    /// Hands over the seat, and any other that its player has.
    pub(crate) fn reseat(&mut self, seat: Seat, given_name: &Name, control: Control) {
        for player in self.seats.iter_mut().skip(seat.index() % self.players).step_by(self.players) {
            player.given_name.clone_from(given_name);
            player.control = control;
        }
    }

    /// The same players and colours, starting so many seats further round.
    pub(crate) fn rotated(mut self, seats: usize) -> Self {
        self.seats.rotate_left(seats);
        self
    }
}

impl Index<Seat> for Lineup {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.seats[seat.index()]
    }
}
