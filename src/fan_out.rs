//! A memo wakes every reader whenever its source changes, if only to check. These wake none that would read the same.

use leptos::prelude::*;

/// A signal for each item of a list whose length stays the same.
pub fn fan_out<T: PartialEq + Send + Sync + 'static>(items: impl Fn() -> Vec<T> + 'static) -> Vec<RwSignal<T>> {
    let signals: Vec<RwSignal<T>> = untrack(&items).into_iter().map(RwSignal::new).collect();
    let fed = signals.clone();
    Effect::new(move || fed.iter().zip(items()).for_each(|(&signal, item)| set_if_new(signal, item)));
    signals
}

/// For one value that has many readers.
pub fn gated<T: PartialEq + Send + Sync + 'static>(value: impl Fn() -> T + 'static) -> RwSignal<T> {
    let signal = RwSignal::new(untrack(&value));
    Effect::new(move || set_if_new(signal, value()));
    signal
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
