use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use sternhalma_ai::Strength;

use super::seating::Seating;
use crate::game::Control;

/// A way into a new game. It is exhaustive, as each has choices of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Door {
    /// One person against computers of one level.
    Computer,
    /// Any mix of people and computers at this device.
    Device,
    /// One person here, and the rest by a room's link.
    Friends,
}

impl Door {
    /// In the order in which they are shown.
    pub const ALL: [Self; 3] = [Self::Computer, Self::Device, Self::Friends];

    /// Its name in a link.
    pub(super) const fn key(self) -> &'static str {
        ["computer", "device", "friends"][self as usize]
    }
}

/// What was last chosen behind each door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doors {
    /// The one that the last game was started from.
    pub last: Door,
    computer: Seating,
    device: Seating,
    friends: Seating,
}

impl Doors {
    pub(super) fn is_sound(&self) -> bool {
        let is_local = |door: Door| self[door].lineup.iter().all(|player| player.control != Control::Friend);
        let has_host = self.friends.player(0).control == Control::Human;
        Door::ALL.iter().all(|&door| self[door].is_sound())
            && is_local(Door::Computer)
            && is_local(Door::Device)
            && has_host
    }
}

impl Default for Doors {
    fn default() -> Self {
        Self {
            last: Door::Computer,
            computer: Seating::with(Control::Computer(Strength::Easy)),
            device: Seating::with(Control::Human),
            friends: Seating::with(Control::Friend),
        }
    }
}

impl Index<Door> for Doors {
    type Output = Seating;

    fn index(&self, door: Door) -> &Seating {
        match door {
            Door::Computer => &self.computer,
            Door::Device => &self.device,
            Door::Friends => &self.friends,
        }
    }
}

impl IndexMut<Door> for Doors {
    fn index_mut(&mut self, door: Door) -> &mut Seating {
        match door {
            Door::Computer => &mut self.computer,
            Door::Device => &mut self.device,
            Door::Friends => &mut self.friends,
        }
    }
}
