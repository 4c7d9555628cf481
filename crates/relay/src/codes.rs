//! Gives rooms their codes, and finds them again for all but a guesser.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use sternhalma_protocol::{Finding, RoomCode, RoomId};

use crate::{
    admission::Address,
    options::Limits,
    store::{Change, Store},
};

const HOUR: Duration = Duration::from_secs(3600);
/// Among 100,000 open rooms, a fresh code is taken once in 3,400 times.
const DRAWS: usize = 5;

/// The room's code, which is kept alive from now on, or else a fresh one.
pub async fn issue(store: &Store, limits: &Limits, room: RoomId) -> Option<RoomCode> {
    for _ in 0..DRAWS {
        let fresh = RoomCode::draw(room, || getrandom::u64().expect("the system has randomness"));
        let lapses_ms = store.clock.now().unix_ms + limits.keep_codes.as_millis() as u64;
        store.write(Change::Code { room, fresh, lapses_ms }).await.ok()?;
        if let Some(code) = store.read(move |database| database.code_of(room)).await? {
            return Some(code);
        }
    }
    None
}

/// Counts the wrong codes of each hour, by address and in all. Right ones are free, so that a whole class gets in.
pub struct CodeFinder(Mutex<Misses>);

struct Misses {
    since: Instant,
    by_address: HashMap<Address, usize>,
    total: usize,
}

impl Misses {
    fn none() -> Self {
        Self { since: Instant::now(), by_address: HashMap::new(), total: 0 }
    }
}

impl CodeFinder {
    pub fn new() -> Self {
        Self(Mutex::new(Misses::none()))
    }

    /// Nothing if the database failed. A try counts as wrong until it proves right, so that many at once gain nothing.
    pub async fn find(&self, store: &Store, limits: &Limits, address: Address, code: RoomCode) -> Option<Finding> {
        if !self.charge(limits, address) {
            return Some(Finding::TooManyTries);
        }
        let now = store.clock.now();
        let room = store.read(move |database| database.room_of(code, now)).await;
        if room != Some(None) {
            self.refund(address);
        }
        Some(room?.map_or(Finding::Unknown, Finding::Room))
    }

    fn charge(&self, limits: &Limits, address: Address) -> bool {
        let misses = &mut *self.0.lock();
        if misses.since.elapsed() >= HOUR {
            *misses = Misses::none();
        }
        let own = misses.by_address.get(&address).copied().unwrap_or(0);
        let may_try = own < limits.wrong_codes_per_address && misses.total < limits.wrong_codes;
        if may_try {
            misses.by_address.insert(address, own + 1);
            misses.total += 1;
        }
        may_try
    }

    fn refund(&self, address: Address) {
        let misses = &mut *self.0.lock();
        if let Some(own) = misses.by_address.get_mut(&address).filter(|own| **own > 0) {
            *own -= 1;
            misses.total -= 1;
        }
    }
}
