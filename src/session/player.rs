use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sternhalma_ai::Level;
pub use sternhalma_protocol::MAX_NAME_CHARS;
use sternhalma_rules::Excerpt;

use super::LinkError;

/// A name from another device, without what could break a line or turn the words around it backwards.
pub(super) fn plain_name(name: &str) -> String {
    let is_plain = |&c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.trim().chars().filter(is_plain).take(MAX_NAME_CHARS).collect()
}

/// A colour of marbles. Each also has its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Purple,
    White,
}

impl Colour {
    /// In the order in which they are handed out.
    pub const ALL: [Self; 6] = [Self::Red, Self::Blue, Self::Yellow, Self::Green, Self::Purple, Self::White];

    /// The word in links, and the CSS class.
    pub const fn key(self) -> &'static str {
        ["red", "blue", "yellow", "green", "purple", "white"][self as usize]
    }

    /// The word that people see.
    pub const fn name(self) -> &'static str {
        ["Red", "Blue", "Yellow", "Green", "Purple", "White"][self as usize]
    }
}

impl FromStr for Colour {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|colour| colour.key().eq_ignore_ascii_case(text));
        named.ok_or_else(|| LinkError::Colour(Excerpt::of(text)))
    }
}

/// Who supplies a seat's moves. As text, `human`, `friend` or a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Control {
    /// Someone at this device.
    Human,
    /// Someone at another device, or nobody yet. Only rooms have them.
    Friend,
    /// The worker.
    Computer(Level),
}

impl Control {
    /// Everything a seat can be set to on the first screen.
    pub const ALL: [Self; 4] =
        [Self::Human, Self::Computer(Level::Easy), Self::Computer(Level::Medium), Self::Computer(Level::Hard)];

    /// The words that people see.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Human => "Person",
            Self::Friend => "Friend",
            Self::Computer(Level::Easy) => "Easy computer",
            Self::Computer(Level::Medium) => "Medium computer",
            Self::Computer(Level::Hard) => "Hard computer",
        }
    }

    /// The same where there is room for one word.
    pub fn short_label(self) -> &'static str {
        self.label().trim_end_matches(" computer")
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Friend => f.write_str("friend"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Control {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        if text.eq_ignore_ascii_case("friend") {
            return Ok(Self::Friend);
        }
        text.parse().map(Self::Computer).map_err(|_| LinkError::Seat(Excerpt::of(text)))
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for Control {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// A person or a computer, who keeps a name and a colour whichever seat they get.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What was typed, which may be nothing.
    pub given_name: String,
    /// The colour of their marbles.
    pub colour: Colour,
    /// Who supplies their moves.
    pub control: Control,
}

impl Player {
    /// The given name, or else the colour.
    pub fn name(&self) -> &str {
        match self.given_name.trim() {
            "" => self.colour.name(),
            name => name,
        }
    }
}
