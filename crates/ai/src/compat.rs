use std::{fmt, str::FromStr, time::Duration};

use sternhalma_rules::{Excerpt, Players};

use crate::Limits;

/// How well a computer plays. As text, `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Heads for its target like a beginner: it plans nothing and overlooks long chains.
    Easy,
    /// Judges well but looks only a little way ahead, and grows careless when it leads.
    Medium,
    /// Searches as deep as its budget allows.
    Hard,
}

impl Level {
    /// From weakest to strongest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level's own budget. Hard takes less time at a fuller table, so that a round stays short.
    pub const fn limits(self, players: Players) -> Limits {
        match (self, players) {
            (Self::Medium, Players::Two) => Limits::nodes(10_000),
            (Self::Easy | Self::Medium, _) => Limits::nodes(50_000),
            (Self::Hard, Players::Two | Players::Three) => Limits::time(Duration::from_millis(600)),
            (Self::Hard, Players::Four | Players::Six) => Limits::time(Duration::from_millis(400)),
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, medium or hard")]
pub struct ParseLevelError(Excerpt);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| ParseLevelError(Excerpt::of(text)))
    }
}
