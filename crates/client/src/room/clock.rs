//! The mover's time. It follows from the log and the relay's times alone, so every page has the same.

/// After a stop, nobody is to come back to a clock that is all but out.
const LEAST_AFTER_A_STOP_MS: u64 = 10_000;

/// All times are by the relay's running clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    limit_ms: u64,
    /// What was left when it last started or stopped.
    left_ms: u64,
    running_since: Option<u64>,
    /// Whether the players have agreed to stop it.
    pub is_paused: bool,
}

impl Clock {
    pub const fn new(limit_ms: u64) -> Self {
        Self { limit_ms, left_ms: limit_ms, running_since: None, is_paused: false }
    }

    /// Stops it, with the whole time for the next move.
    pub const fn reset(&mut self) {
        *self = Self { is_paused: self.is_paused, ..Self::new(self.limit_ms) };
    }

    pub fn set_running(&mut self, is_running: bool, now: u64) {
        match (self.running_since, is_running) {
            (None, true) => self.running_since = Some(now),
            (Some(_), false) => {
                self.left_ms = self.left_at(now).clamp(LEAST_AFTER_A_STOP_MS, self.limit_ms);
                self.running_since = None;
            }
            _ => {}
        }
    }

    /// Nothing while it stands still.
    pub fn deadline(&self) -> Option<u64> {
        self.running_since.map(|since| since.saturating_add(self.left_ms))
    }

    pub fn left_at(&self, now: u64) -> u64 {
        self.deadline().map_or(self.left_ms, |deadline| deadline.saturating_sub(now))
    }

    pub fn is_out_at(&self, now: u64) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }
}
