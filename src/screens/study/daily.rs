use leptos::prelude::*;
use leptos_use::use_interval_fn;
use sternhalma_client::learn::Puzzle;

use crate::browser::clock::today;

/// One timer for midnight would be late after the device had slept, or its clock or zone had changed.
const LOOK_EVERY_MS: u64 = 1000;

/// The puzzle of the day, for as long as the calling screen shows.
pub fn daily_puzzle() -> Memo<Puzzle> {
    let day = RwSignal::new(today());
    use_interval_fn(move || day.set(today()), LOOK_EVERY_MS);
    Memo::new(move |_| Puzzle::of_the_day(day.get()))
}
