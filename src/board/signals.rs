//! Signals for what 121 holes or 60 marbles read.
//!
//! Memos would give the same values. But at every input Leptos wakes each reader of each memo to ask whether it has
//! changed, and with so many readers that would be a third of a tap's script time.

use leptos::prelude::*;

/// One for each of the `parts` that there are at first.
pub fn signal_each<T: PartialEq + Send + Sync + 'static>(parts: impl Fn() -> Vec<T> + 'static) -> Vec<ReadSignal<T>> {
    let (readers, writers): (Vec<_>, Vec<_>) = untrack(&parts).into_iter().map(signal).unzip();
    Effect::new(move || {
        for (writer, part) in writers.iter().zip(parts()) {
            writer.maybe_update(|value| {
                let has_changed = *value != part;
                *value = part;
                has_changed
            });
        }
    });
    readers
}

pub fn signal_of<T: PartialEq + Send + Sync + 'static>(whole: impl Fn() -> T + 'static) -> ReadSignal<T> {
    signal_each(move || vec![whole()])[0]
}
