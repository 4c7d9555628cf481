use serde::{Deserialize, Serialize};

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
}

impl Default for Preferences {
    fn default() -> Self {
        Self { sound: true, confirm_moves: false, table_mode: false, turn_board: false, letter_keys: true }
    }
}
