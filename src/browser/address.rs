//! The address bar and the browser's history.

use leptos::prelude::window;
use sternhalma_client::app::HistoryEntry;

pub fn current() -> HistoryEntry {
    let state = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    HistoryEntry { fragment: window().location().hash().unwrap_or_default(), state }
}

pub fn push(HistoryEntry { fragment, state }: HistoryEntry) {
    if window().history().and_then(|history| history.push_state_with_url(&state.into(), "", Some(&fragment))).is_err() {
        let _ = window().location().set_hash(&fragment);
    }
}

/// A browser may refuse when this happens often, and the save then has the rest.
pub fn replace(HistoryEntry { fragment, state }: HistoryEntry) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&state.into(), "", Some(&fragment)));
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
