use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sternhalma_ai::{Rung, Strength};
use sternhalma_rules::Excerpt;

/// Who supplies a seat's moves. As text, `human`, `friend`, a level or a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Control {
    /// Someone at this device.
    Human,
    /// Someone at another device, or nobody yet. Only rooms have them.
    Friend,
    /// The engine.
    Computer(Strength),
}

/// Text that is no [`Control`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown control {0}")]
pub struct UnknownControl(pub Excerpt);

impl Control {
    /// Everything a seat can be set to for a game on one device.
    pub fn local() -> Vec<Self> {
        [Self::Human].into_iter().chain(Strength::all().map(Self::Computer)).collect()
    }

    /// The opponent from the ladder that plays it, if one does.
    pub const fn rung(self) -> Option<Rung> {
        if let Self::Computer(Strength::Rung(rung)) = self { Some(rung) } else { None }
    }

    /// Whether the engine plays it.
    pub const fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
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
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match &text.to_ascii_lowercase()[..] {
            "human" => Ok(Self::Human),
            "friend" => Ok(Self::Friend),
            level => level.parse().map(Self::Computer).map_err(|_| UnknownControl(Excerpt::of(text))),
        }
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for Control {
    type Error = UnknownControl;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
