//! How long a room has waited, and when it stops.

use sternhalma_rules::Seat;

use super::{client::Room, presence::Attendance};
use crate::formats::MINUTE_MS;

impl Room {
    /// The mover's time, by the relay's clock. Nothing without a clock or a connection.
    pub(crate) fn time_left_ms(&self) -> Option<u64> {
        Some(self.state()?.clock?.left_at(self.timeline.now().filter(|_| self.is_connected())?.running_ms))
    }

    pub(crate) fn is_time_up(&self) -> bool {
        self.time_left_ms() == Some(0)
    }

    /// Whether the page would show another time if it were told that the device's clock is at `device_ms`.
    pub fn is_tick_due(&self, device_ms: u64) -> bool {
        let shown = |device_ms: u64| {
            let (state, now) = self.state().zip(self.timeline.at(device_ms))?;
            let left = state.clock.map(|clock| clock.left_at(now.running_ms));
            Some(if state.pace.is_slow() {
                (left.map(|left| left.div_ceil(MINUTE_MS)), now.unix_ms / MINUTE_MS)
            } else {
                (left.map(|left| left.div_ceil(1000)), 0)
            })
        };
        shown(device_ms) != shown(self.timeline.device_ms)
    }

    /// In a slow room, being away is the rule. A seat is lent only once its time is up.
    pub(crate) fn may_lend(&self, seat: Seat) -> bool {
        let Some(state) = self.state() else { return false };
        let waited_ms = self.timeline.now().map_or(0, |now| now.running_ms.saturating_sub(state.waiting_since));
        let is_overdue = waited_ms >= state.pace.patience_ms() && !state.is_paused();
        !state.pace.is_slow() || is_overdue && state.needed().contains(&seat)
    }

    /// A person who is away while the room waits for them, unless a clock or this page's patience takes care of that.
    pub(crate) fn absentee(&self) -> Option<Seat> {
        let state = self.state().filter(|state| state.is_seated())?;
        let is_timed = state.clock.is_some_and(|clock| clock.is_paused || clock.deadline().is_some());
        let is_missed = |&seat: &Seat| {
            let is_waited_for = self.waits_for.contains(&state.game.chair_of(seat));
            self.attendance(seat) == Attendance::Away && self.may_lend(seat) && !is_waited_for
        };
        state.needed().into_iter().find(is_missed).filter(|_| !is_timed || state.is_held_by_offer())
    }
}
