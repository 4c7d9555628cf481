//! The time that players are charged.

use std::time::{Instant, SystemTime};

use sternhalma_protocol::Moment;

/// A page waits up to 12 s between its attempts to reconnect, which is no fault of its player.
const GIVEN_BACK_AT_START_MS: u64 = 15_000;

/// Goes on from where the last run left off, so that neither downtime nor a step of the system's clock counts.
#[derive(Clone, Copy)]
pub struct Clock {
    started: Instant,
    running_ms_at_start: u64,
}

impl Clock {
    pub fn resume(running_ms: u64) -> Self {
        Self { started: Instant::now(), running_ms_at_start: running_ms.saturating_sub(GIVEN_BACK_AT_START_MS) }
    }

    pub fn now(self) -> Moment {
        let unix = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Moment::new(self.running_ms_at_start + self.started.elapsed().as_millis() as u64, unix.as_millis() as u64)
    }
}
