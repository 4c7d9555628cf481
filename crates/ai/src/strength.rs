use std::{cmp::Ordering, fmt, str::FromStr, time::Duration};

use sternhalma_rules::{Excerpt, Players};

use crate::{Limits, Rung};

/// How well a computer plays. As text, `easy`, `medium`, `hard`, or a rung's number. The stronger is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Heads for its target like a beginner: it plans nothing and overlooks long chains.
    Easy,
    /// Judges well but looks only a little way ahead, and grows careless when it leads.
    Medium,
    /// Searches as deep as its budget allows.
    Hard,
    /// An opponent from the ladder.
    Rung(Rung),
}

impl Strength {
    /// The three plain choices, from weakest to strongest.
    pub const PLAIN: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The plain choices, and then the rungs.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::PLAIN.into_iter().chain(Rung::all().map(Self::Rung))
    }

    /// Its own budget. Hard takes less time at a fuller table, so that a round stays short.
    pub const fn limits(self, players: Players) -> Limits {
        match (self, players) {
            (Self::Hard | Self::Rung(Rung::TOP), Players::Two | Players::Three) => {
                Limits::time(Duration::from_millis(600))
            }
            (Self::Hard | Self::Rung(Rung::TOP), _) => Limits::time(Duration::from_millis(400)),
            (Self::Rung(rung), _) => Limits::nodes(rung.nodes()),
            (Self::Medium, Players::Two) => Limits::nodes(10_000),
            (Self::Easy | Self::Medium, _) => Limits::nodes(50_000),
        }
    }

    /// The number of the rung that is nearest to it, and whether it is that rung.
    const fn rank(self) -> (u8, bool) {
        match self {
            Self::Easy => (2, false),
            Self::Medium => (8, false),
            Self::Hard => (Rung::TOP.number(), false),
            Self::Rung(rung) => (rung.number(), true),
        }
    }
}

impl Ord for Strength {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Strength {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Easy => f.pad("easy"),
            Self::Medium => f.pad("medium"),
            Self::Hard => f.pad("hard"),
            Self::Rung(rung) => rung.number().fmt(f),
        }
    }
}

/// Some text that names no strength.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, medium or hard, or a rung from 1 to 10")]
pub struct ParseStrengthError(Excerpt);

impl FromStr for Strength {
    type Err = ParseStrengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::all().find(|strength| strength.to_string().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| ParseStrengthError(Excerpt::of(text)))
    }
}
