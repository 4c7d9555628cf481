//! The three plain levels as a type of their own, for programs that were written before [`Strength`].

use std::{fmt, str::FromStr, time::Duration};

use sternhalma_net::Net;
use sternhalma_rules::{Excerpt, Players, Position};

use crate::{Choice, Limits, Strength};

/// One of [`Strength::PLAIN`]. As text, `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// [`Strength::Easy`].
    Easy,
    /// [`Strength::Medium`].
    Medium,
    /// [`Strength::Hard`].
    Hard,
}

impl Level {
    /// From weakest to strongest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As [`Strength::limits`].
    pub const fn limits(self, players: Players) -> Limits {
        self.strength().limits(players)
    }

    const fn strength(self) -> Strength {
        Strength::PLAIN[self as usize]
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        level.strength()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.strength().fmt(f)
    }
}

/// Some text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, medium or hard")]
pub struct ParseLevelError(Excerpt);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|level| text.parse() == Ok(level.strength()));
        named.ok_or_else(|| ParseLevelError(Excerpt::of(text)))
    }
}

/// As [`Strength::choose`].
pub fn choose(
    position: &Position,
    level: Level,
    limits: Limits,
    seed: u64,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Choice> {
    level.strength().choose(position, limits, seed, elapsed)
}

/// As [`Strength::choose_with`].
///
/// # Panics
///
/// If the net is for another number of players.
pub fn choose_with(
    net: &Net,
    position: &Position,
    level: Level,
    limits: Limits,
    seed: u64,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Choice> {
    level.strength().choose_with(net, position, limits, seed, elapsed)
}
