use serde::{Deserialize, Serialize};

/// A time at the relay, by two clocks. As JSON it is a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u64, u64)", into = "(u64, u64)")]
#[non_exhaustive]
pub struct Moment {
    /// Milliseconds that pass only while the relay runs, whatever its system's clock does. Only differences have a
    /// meaning. A restart sets it back a little, so that the players have time to reconnect.
    pub running_ms: u64,
    /// Milliseconds since 1970, by the system's clock.
    pub unix_ms: u64,
}

impl Moment {
    /// The moment at which the two clocks show this.
    pub const fn new(running_ms: u64, unix_ms: u64) -> Self {
        Self { running_ms, unix_ms }
    }

    /// So many milliseconds on.
    pub const fn after(self, ms: u64) -> Self {
        Self::new(self.running_ms.saturating_add(ms), self.unix_ms.saturating_add(ms))
    }
}

impl From<(u64, u64)> for Moment {
    fn from((running_ms, unix_ms): (u64, u64)) -> Self {
        Self::new(running_ms, unix_ms)
    }
}

impl From<Moment> for (u64, u64) {
    fn from(moment: Moment) -> Self {
        (moment.running_ms, moment.unix_ms)
    }
}
