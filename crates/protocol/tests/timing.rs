//! The heartbeat and the backoff, on a clock that the tests turn by hand.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_protocol::{Closing, Line, LineEvent, Step};

struct SimulatedLine {
    line: Line,
    now: u32,
    timer: Option<u32>,
    rng: Xoshiro256PlusPlus,
}

impl SimulatedLine {
    fn connected(seed: u64) -> Self {
        let mut client = Self { line: Line::default(), now: 0, timer: None, rng: SeedableRng::seed_from_u64(seed) };
        assert_eq!(client.on(LineEvent::Dial), Some(Step::Connect));
        client.welcome();
        client
    }

    fn welcome(&mut self) {
        assert_eq!([self.on(LineEvent::Opened), self.on(LineEvent::Welcomed)], [None, None]);
    }

    fn on(&mut self, event: LineEvent) -> Option<Step> {
        let orders = self.line.handle(event, self.rng.next_u32());
        self.timer = orders.timer_ms.map(|ms| self.now + ms).or(self.timer);
        orders.step
    }

    fn wait(&mut self) -> Option<Step> {
        self.now = self.timer.take().expect("a timer is running");
        self.on(LineEvent::Timer)
    }

    /// How long it rests after a failure.
    fn fail(&mut self) -> u32 {
        let failed_at = self.now;
        assert_eq!([self.on(LineEvent::Closed(None)), self.wait()], [Some(Step::HangUp), Some(Step::Connect)]);
        self.now - failed_at
    }
}

#[test]
fn a_silent_socket_is_noticed_within_25_seconds_and_replaced() {
    let mut client = SimulatedLine::connected(1);
    assert_eq!([client.wait(), client.wait()], [Some(Step::Ping), Some(Step::HangUp)]);
    assert!(client.now <= 25_000);
    assert_eq!(client.wait(), Some(Step::Connect));
}

#[test]
fn a_socket_that_answers_is_kept_however_late_a_slowed_tab_pings() {
    let mut client = SimulatedLine::connected(1);
    for _ in 0..100 {
        client.timer = Some(client.now + 60_000);
        assert_eq!([client.wait(), client.on(LineEvent::Heard)], [Some(Step::Ping), None]);
    }
}

#[test]
fn waking_tries_the_socket_at_once_and_ends_a_rest() {
    let mut client = SimulatedLine::connected(1);
    assert_eq!([client.on(LineEvent::Woke), client.wait()], [Some(Step::Ping), Some(Step::HangUp)]);
    assert!(client.now <= 2_000);
    assert_eq!(client.on(LineEvent::Woke), Some(Step::Connect));
}

#[test]
fn a_connection_or_a_welcome_that_never_comes_is_given_up() {
    let mut client = SimulatedLine::connected(1);
    client.fail();
    assert_eq!([client.wait(), client.wait()], [Some(Step::HangUp), Some(Step::Connect)]);
    assert_eq!([client.on(LineEvent::Opened), client.wait()], [None, Some(Step::HangUp)]);
}

#[test]
fn rests_grow_to_a_cap_and_only_a_welcome_resets_them() {
    let mut client = SimulatedLine::connected(1);
    assert!((250..=1_000).contains(&client.fail()));
    let later: Vec<u32> = (0..100).map(|_| client.fail()).collect();
    assert!(later[3..].iter().all(|rest| (3_000..=12_000).contains(rest)), "{later:?}");
    client.on(LineEvent::Opened);
    assert!(client.fail() >= 3_000);
    client.welcome();
    assert!(client.fail() <= 1_000);
}

#[test]
fn five_thousand_who_are_cut_off_together_come_back_spread_out() {
    let mut by_tenth_of_a_second = BTreeMap::new();
    for seed in 0..5_000 {
        *by_tenth_of_a_second.entry(SimulatedLine::connected(seed).fail() / 100).or_insert(0) += 1;
    }
    assert!(by_tenth_of_a_second.values().all(|&count| count < 800), "{by_tenth_of_a_second:?}");
}

#[test]
fn a_final_reason_ends_the_retries_even_one_from_a_newer_relay() {
    for code in [Closing::ClientOutdated.code(), Closing::Replaced.code(), 4199] {
        let mut client = SimulatedLine::connected(1);
        assert_eq!(client.on(LineEvent::Closed(Closing::from_code(code))), Some(Step::HangUp));
        assert_eq!([client.wait(), client.on(LineEvent::Woke)], [None, None]);
        assert_eq!((client.timer, client.on(LineEvent::Dial)), (None, Some(Step::Connect)));
    }
    for code in [1006, Closing::Restarting.code(), 4099] {
        let mut client = SimulatedLine::connected(1);
        client.on(LineEvent::Closed(Closing::from_code(code)));
        assert_eq!(client.wait(), Some(Step::Connect));
    }
}
