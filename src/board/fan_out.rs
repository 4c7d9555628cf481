use leptos::prelude::*;

/// A signal for each item of a list whose length stays the same. A change wakes only the readers of the items that
/// differ, where a memo for each would wake them all to find that out.
pub fn fan_out<T: PartialEq + Send + Sync + 'static>(items: impl Fn() -> Vec<T> + 'static) -> Vec<RwSignal<T>> {
    let signals: Vec<RwSignal<T>> = untrack(&items).into_iter().map(RwSignal::new).collect();
    let fed = signals.clone();
    Effect::new(move || {
        for (signal, item) in fed.iter().zip(items()) {
            if *signal.read_untracked() != item {
                signal.set(item);
            }
        }
    });
    signals
}
