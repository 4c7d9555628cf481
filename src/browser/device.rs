use leptos::prelude::window;
use sternhalma_client::{
    app::{Device, Storage},
    formats::StorageFault,
};

use super::clock;

/// The browser's storage, clock and randomness.
pub struct Browser {
    local: WebStorage,
    session: WebStorage,
}

/// Nothing where it is blocked, as merely asking for it can throw.
struct WebStorage(Option<web_sys::Storage>);

impl Browser {
    pub fn new() -> Self {
        let local = WebStorage(window().local_storage().ok().flatten());
        Self { local, session: WebStorage(window().session_storage().ok().flatten()) }
    }
}

/// Some browsers put the question to the player. Plain HTTP cannot ask.
pub fn ask_to_persist() {
    if window().is_secure_context() {
        let _ = window().navigator().storage().persist();
    }
}

impl Device for Browser {
    fn storage(&self) -> &dyn Storage {
        &self.local
    }

    fn tab_storage(&self) -> &dyn Storage {
        &self.session
    }

    fn now_ms(&self) -> u64 {
        clock::now_ms()
    }

    fn today(&self) -> u32 {
        clock::today()
    }

    fn random_bytes(&self) -> Option<[u8; 16]> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).ok().map(|()| bytes)
    }
}

impl Storage for WebStorage {
    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageFault> {
        self.0.as_ref().ok_or(StorageFault::Blocked)?.set_item(key, text).map_err(|_| StorageFault::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }
}
