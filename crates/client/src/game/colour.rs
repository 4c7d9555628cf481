use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sternhalma_rules::Excerpt;

/// A colour of marbles. Each also has its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Purple,
    White,
}

/// Text that is no colour's key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownColour(pub Excerpt);

impl Colour {
    /// In the order in which they are handed out.
    pub const ALL: [Self; 6] = [Self::Red, Self::Blue, Self::Yellow, Self::Green, Self::Purple, Self::White];

    /// Its name in links and records, whatever the player's language.
    pub const fn key(self) -> &'static str {
        ["red", "blue", "yellow", "green", "purple", "white"][self as usize]
    }
}

impl FromStr for Colour {
    type Err = UnknownColour;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|colour| colour.key().eq_ignore_ascii_case(text));
        named.ok_or_else(|| UnknownColour(Excerpt::of(text)))
    }
}
