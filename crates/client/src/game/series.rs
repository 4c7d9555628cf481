use serde::{Deserialize, Serialize};

/// The games that the same players have finished before this one.
///
/// A player keeps their chair, and each game starts one chair further round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub games: u16,
    /// By chair.
    pub wins: [u16; 6],
}

impl Series {
    pub const fn is_first_game(&self) -> bool {
        self.games == 0
    }
}
