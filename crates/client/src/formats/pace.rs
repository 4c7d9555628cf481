use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sternhalma_rules::Excerpt;

use super::{link_error::LinkError, query::Fields};

pub const MINUTE_MS: u64 = 60_000;
pub const HOUR_MS: u64 = 60 * MINUTE_MS;
pub const DAY_MS: u64 = 24 * HOUR_MS;

/// Whether a room is played in one sitting or over days, and its clock. It is exhaustive, as each has its own words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Pace {
    /// Live, with no clock.
    #[default]
    Live,
    /// Live, with so many seconds a move.
    Seconds(u8),
    /// Slow, with no clock.
    Slow,
    /// Slow, with so many days a move.
    Days(u8),
}

impl Pace {
    const LIVE: [Self; 4] = [Self::Live, Self::Seconds(15), Self::Seconds(30), Self::Seconds(60)];
    const SLOW: [Self; 4] = [Self::Slow, Self::Days(1), Self::Days(3), Self::Days(7)];

    /// Whether people move when they get to it.
    pub const fn is_slow(self) -> bool {
        matches!(self, Self::Slow | Self::Days(_))
    }

    /// This pace with each clock that it can have, and first with none.
    pub const fn clocks(self) -> [Self; 4] {
        if self.is_slow() { Self::SLOW } else { Self::LIVE }
    }

    /// The time for a move, if there is a clock.
    pub const fn limit_ms(self) -> Option<u64> {
        match self {
            Self::Seconds(seconds) => Some(seconds as u64 * 1000),
            Self::Days(days) => Some(days as u64 * DAY_MS),
            Self::Live | Self::Slow => None,
        }
    }

    /// How long a slow room waits for someone before it offers to lend their seat.
    pub(crate) fn patience_ms(self) -> u64 {
        self.limit_ms().unwrap_or(7 * DAY_MS)
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, LinkError> {
        let read = |key: &str| fields.text(key)?.map(str::parse::<Self>).transpose();
        match (read("clock")?, read("pace")?) {
            (Some(clock), Some(pace)) if clock.is_slow() != pace.is_slow() => Err(LinkError::ClockAgainstPace),
            (clock, pace) => Ok(clock.or(pace).unwrap_or_default()),
        }
    }

    /// As a field to add to a query, with its ampersand.
    pub(crate) fn field(self) -> String {
        match self {
            Self::Live => String::new(),
            Self::Slow => format!("&pace={self}"),
            Self::Seconds(_) | Self::Days(_) => format!("&clock={self}"),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Live => f.write_str("live"),
            Self::Seconds(seconds) => write!(f, "{seconds}"),
            Self::Slow => f.write_str("slow"),
            Self::Days(days) => write!(f, "{days}d"),
        }
    }
}

impl FromStr for Pace {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let is_named = |pace: &Self| {
            let unit = if matches!(pace, Self::Seconds(_)) { &['s', 'S'][..] } else { &[] };
            pace.to_string().eq_ignore_ascii_case(text.strip_suffix(unit).unwrap_or(text))
        };
        Self::LIVE.into_iter().chain(Self::SLOW).find(is_named).ok_or_else(|| LinkError::Pace(Excerpt::of(text)))
    }
}

impl From<Pace> for String {
    fn from(pace: Pace) -> Self {
        pace.to_string()
    }
}

impl TryFrom<String> for Pace {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "no such pace")
    }
}
