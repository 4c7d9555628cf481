use serde::{Deserialize, Serialize};

/// How fast marbles hop, and how soon a computer follows the move before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Speed {
    /// For following every jump.
    Slow,
    /// The default.
    Normal,
    /// For a full table of computers.
    Fast,
    /// Marbles do not hop at all.
    Instant,
}

impl Speed {
    /// From slowest to fastest.
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// Longer chains are hurried to fit the time of this many hops.
    const MOST_HOPS_TIMED: usize = 8;

    /// How many milliseconds a marble takes over `hops` steps or jumps.
    pub fn travel_ms(self, hops: usize) -> u32 {
        [420, 240, 130, 0][self as usize] * hops.min(Self::MOST_HOPS_TIMED) as u32
    }

    /// How many milliseconds after a move of `hops` the next computer may move.
    pub fn pause_ms(self, hops: usize) -> u32 {
        // Never less than 120: browsers block a page that rewrites its address ten times a second.
        self.travel_ms(hops) + [600, 320, 150, 120][self as usize]
    }
}
