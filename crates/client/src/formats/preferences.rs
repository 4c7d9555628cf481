use serde::{Deserialize, Serialize};

/// The page's colours. `assets/theme.js` reads it from storage, before the game has loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Theme {
    Light,
    Dark,
    System,
}

impl Theme {
    /// In the order in which they are shown.
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::System];
}

/// What a player can switch on and off, for every game on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Moves make a sound.
    pub sound: bool,
    /// A move waits on the board until it is confirmed.
    pub confirm_moves: bool,
    /// The device lies flat between the people who share it.
    pub table_mode: bool,
    /// Of the people who share the device, the one to move sits at the bottom.
    pub turn_board: bool,
    /// Single letters are commands. Speech input sets them off by accident.
    pub letter_keys: bool,
    /// Each hole shows its name.
    pub coordinates: bool,
    /// The same in a review, which names holes all the time.
    pub review_coordinates: bool,
    /// The other players' reactions are shown.
    pub reactions: bool,
    /// The browser tells of what happens in rooms while the page is out of sight.
    pub notifications: bool,
    /// Light or dark.
    pub theme: Theme,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            sound: true,
            confirm_moves: false,
            table_mode: false,
            turn_board: false,
            letter_keys: true,
            coordinates: false,
            review_coordinates: true,
            reactions: true,
            notifications: false,
            theme: Theme::System,
        }
    }
}

impl Preferences {
    /// Takes from `other` what has not been changed here. Each browser must ask for notifications itself.
    pub(super) fn fill_from(&mut self, mut other: Self) {
        let switches: [fn(&mut Self) -> &mut bool; 8] = [
            |all| &mut all.sound,
            |all| &mut all.confirm_moves,
            |all| &mut all.table_mode,
            |all| &mut all.turn_board,
            |all| &mut all.letter_keys,
            |all| &mut all.coordinates,
            |all| &mut all.review_coordinates,
            |all| &mut all.reactions,
        ];
        let mut default = Self::default();
        for switch in switches {
            fill(switch(self), switch(&mut default), *switch(&mut other));
        }
        fill(&mut self.theme, &default.theme, other.theme);
    }
}

/// A choice that is still the default gives way to another.
pub(super) fn fill<T: PartialEq>(own: &mut T, default: &T, other: T) {
    if own == default {
        *own = other;
    }
}
