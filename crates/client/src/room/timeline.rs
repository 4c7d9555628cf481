//! The relay's time, as far as this page knows it. The device's own clock only bridges the gaps between messages.

use sternhalma_protocol::Moment;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// When each entry of this page's copy was made.
    pub times: Vec<Moment>,
    /// The same for the relay's log, which is heard of first and may be another.
    pub heard: Vec<Moment>,
    /// The relay's time and the device's, when the relay last told.
    last_told: Option<(Moment, u64)>,
    pub device_ms: u64,
}

impl Timeline {
    pub fn resume(times: Vec<Moment>) -> Self {
        Self { times, ..Self::default() }
    }

    pub fn hear(&mut self, at: usize, times: &[Moment], now: Moment) {
        self.heard.truncate(at);
        self.heard.extend(times);
        self.last_told = Some((now, self.device_ms));
    }

    pub fn disconnected(&mut self) {
        self.heard.clear();
        self.last_told = None;
    }

    /// Takes the relay's times for a copy that agrees with its log. Gives whether any of the first `known` has changed.
    pub fn adopt(&mut self, known: usize) -> bool {
        let has_changed = self.times.get(..known) != self.heard.get(..known);
        self.times.clone_from(&self.heard);
        has_changed
    }

    /// Nothing without a connection, or with a relay of version 1. It lags by the way from the relay, and is never ahead.
    pub fn now(&self) -> Option<Moment> {
        self.at(self.device_ms)
    }

    pub fn at(&self, device_ms: u64) -> Option<Moment> {
        self.last_told.map(|(relays, own)| relays.after(device_ms.saturating_sub(own)))
    }

    /// How long ago that was. Entries from before the relay kept times have none.
    pub fn age_ms(&self, time: Moment) -> Option<u64> {
        self.now().filter(|_| time.unix_ms > 0).map(|now| now.unix_ms.saturating_sub(time.unix_ms))
    }
}
