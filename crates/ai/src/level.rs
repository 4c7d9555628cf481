use std::{fmt, str::FromStr, time::Duration};

use sternhalma_rules::{Excerpt, Players};

use crate::{
    Limits,
    evaluation::{ROW, Score},
};

/// How well a computer plays. As text, `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Heads for its target like a beginner: it plans nothing and overlooks long chains.
    Easy,
    /// Sees most chains, and prepares its next move.
    Medium,
    /// Searches as deep as its budget allows.
    Hard,
}

/// What sets a level apart, beside its budget.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// How many of its own moves it looks at, counting the one it is choosing.
    pub own_moves: usize,
    /// The chance that it notices each further jump of a chain.
    pub eyesight: f64,
    /// The most by which it overrates a move, at random.
    pub misjudgement: Score,
}

impl Level {
    /// From weakest to strongest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level's own budget. Hard takes less time at a fuller table, so that a round stays short.
    pub const fn limits(self, players: Players) -> Limits {
        match (self, players) {
            (Self::Easy | Self::Medium, _) => Limits::nodes(200_000),
            (Self::Hard, Players::Two | Players::Three) => Limits::time(Duration::from_millis(600)),
            (Self::Hard, Players::Four | Players::Six) => Limits::time(Duration::from_millis(400)),
        }
    }

    pub(crate) const fn style(self) -> Style {
        match self {
            Self::Easy => Style { own_moves: 1, eyesight: 0.6, misjudgement: ROW },
            Self::Medium => Style { own_moves: 2, eyesight: 0.8, misjudgement: 3 * ROW },
            Self::Hard => Style { own_moves: 16, eyesight: 1.0, misjudgement: ROW / 16 },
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
