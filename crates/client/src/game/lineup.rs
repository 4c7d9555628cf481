use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use sternhalma_ai::Level;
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

/// A player for each seat, in turn order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(pub(crate) Vec<Player>);

impl Lineup {
    /// How many play.
    pub const fn count(&self) -> usize {
        self.0.len()
    }

    /// Every seat with its player.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Players::Six.seats().zip(&self.0)
    }

    /// The seats played by people at this device.
    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.iter().filter(|(_, player)| player.control == Control::Human).map(|(seat, _)| seat)
    }

    /// Whether `seat` is the only person at this device, and so can be called "you".
    pub(crate) fn is_lone_human(&self, seat: Seat) -> bool {
        self.humans().eq([seat])
    }

    pub(crate) fn lone_human(&self) -> Option<Seat> {
        self.humans().find(|&seat| self.is_lone_human(seat))
    }

    pub(crate) fn strongest_computer(&self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| self.has(Control::Computer(level)))
    }

    pub(crate) fn has(&self, control: Control) -> bool {
        self.0.iter().any(|player| player.control == control)
    }

    /// The same players, each under the control that `change` makes of their own.
    pub(crate) fn with_controls(&self, change: impl Fn(Control) -> Control) -> Self {
        Self(self.0.iter().map(|player| Player { control: change(player.control), ..player.clone() }).collect())
    }
}

impl Index<Seat> for Lineup {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat.index()]
    }
}

impl IndexMut<Seat> for Lineup {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.0[seat.index()]
    }
}
