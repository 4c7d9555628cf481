//! A player's name, cleaned in one way wherever it comes from.

use std::{ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};
pub use sternhalma_protocol::MAX_NAME_CHARS;
use sternhalma_rules::Excerpt;

/// Up to [`MAX_NAME_CHARS`] characters, none of which breaks a line or turns the words around it backwards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// A name with more than [`MAX_NAME_CHARS`] characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("name too long: {0}")]
pub struct LongName(pub Excerpt);

impl Name {
    /// As much of `text` as fits. A space at the end stays, since more may be typed after it.
    pub fn shortened(text: &str) -> Self {
        Self(cleaned(text).chars().take(MAX_NAME_CHARS).collect())
    }
}

fn cleaned(text: &str) -> String {
    let steers_layout = |c: char| matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let is_filler =
        |c: char| matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{2060}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    text.replace(|c: char| c.is_control() || steers_layout(c) || is_filler(c), "").trim_start().to_owned()
}

impl Deref for Name {
    type Target = str;

    /// Without spaces round it.
    fn deref(&self) -> &str {
        self.0.trim_end()
    }
}

impl FromStr for Name {
    type Err = LongName;

    fn from_str(text: &str) -> Result<Self, LongName> {
        let name = cleaned(text);
        if name.chars().count() > MAX_NAME_CHARS { Err(LongName(Excerpt::of(&name))) } else { Ok(Self(name)) }
    }
}

impl TryFrom<String> for Name {
    type Error = LongName;

    fn try_from(text: String) -> Result<Self, LongName> {
        text.parse()
    }
}

impl From<Name> for String {
    /// As it was typed, for a field that is still being typed in.
    fn from(name: Name) -> Self {
        name.0
    }
}
