use std::{ops::Range, time::Duration};

/// When a search must stop. It stops at the first limit it meets, and always finds some move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    nodes: u64,
    time: Option<Duration>,
}

impl Limits {
    /// Stop after looking at about this many positions. With the same seed, the answer repeats.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, time: None }
    }

    /// Stop after this long.
    pub const fn time(time: Duration) -> Self {
        Self::nodes(u64::MAX).and_time(time)
    }

    /// Also stop after this long.
    pub const fn and_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// For one of several searches in a row, which has these of so many equal parts.
    pub(crate) fn part(self, Range { start, end }: Range<u32>, whole: u32) -> Self {
        let nodes = self.nodes / u64::from(whole) * u64::from(end - start);
        Self { nodes, time: self.time.map(|time| time / whole * end) }
    }
}

/// Counts a search's work against its [`Limits`].
pub(crate) struct Budget<'a> {
    limits: Limits,
    elapsed: &'a dyn Fn() -> Duration,
    nodes: u64,
    next_clock_check: u64,
}

/// The budget ran out, so the unfinished part of the search means nothing.
pub(crate) struct OutOfBudget;

impl<'a> Budget<'a> {
    /// Reading the clock from WebAssembly costs as much as several nodes.
    const NODES_PER_CLOCK_CHECK: u64 = 8192;

    pub fn new(limits: Limits, elapsed: &'a dyn Fn() -> Duration) -> Self {
        Self { limits, elapsed, nodes: 0, next_clock_check: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn nodes_left(&self) -> u64 {
        self.limits.nodes.saturating_sub(self.nodes)
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
    }

    #[inline]
    pub fn check(&mut self) -> Result<(), OutOfBudget> {
        if self.nodes >= self.next_clock_check {
            if self.limits.time.is_some_and(|time| (self.elapsed)() >= time) {
                return Err(OutOfBudget);
            }
            self.next_clock_check = self.nodes + Self::NODES_PER_CLOCK_CHECK;
        }
        if self.nodes < self.limits.nodes { Ok(()) } else { Err(OutOfBudget) }
    }
}
