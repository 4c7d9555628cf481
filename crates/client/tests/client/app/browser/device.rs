//! Storage, a clock and chance, all in memory.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_client::{
    app::{Device, Storage},
    formats::StorageFault,
};

thread_local! {
    /// Each test has a thread of its own, and so the same numbers on every run.
    static CHANCE: RefCell<Xoshiro256PlusPlus> = RefCell::new(SeedableRng::seed_from_u64(1));
}

#[derive(Default)]
pub struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    fault: Cell<Option<StorageFault>>,
    most_bytes: Cell<Option<usize>>,
}

impl Storage for Memory {
    fn is_blocked(&self) -> bool {
        self.fault.get() == Some(StorageFault::Blocked)
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().filter(|_| !self.is_blocked()).cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).filter(|_| !self.is_blocked()).cloned()
    }

    /// Full storage still takes a text that is no longer than the one it replaces.
    fn write(&self, key: &str, text: &str) -> Result<(), StorageFault> {
        let fits = self.read(key).is_some_and(|old| text.len() <= old.len());
        if let Some(fault) = self.fault.get().filter(|_| !fits) {
            return Err(fault);
        }
        let others =
            || -> usize { self.texts.borrow().iter().filter(|other| other.0 != key).map(|other| other.1.len()).sum() };
        if self.most_bytes.get().is_some_and(|most| others() + text.len() > most) {
            return Err(StorageFault::Full);
        }
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub struct Profile {
    storage: Rc<Memory>,
    now_ms: Rc<Cell<u64>>,
}

impl Profile {
    pub fn set_fault(&self, fault: Option<StorageFault>) {
        self.storage.fault.set(fault);
    }

    pub fn limit_bytes(&self, most: usize) {
        self.storage.most_bytes.set(Some(most));
    }

    pub fn pass_ms(&self, ms: u64) {
        self.now_ms.set(self.now_ms.get() + ms);
    }

    pub fn put(&self, key: &str, text: &str) {
        self.storage.write(key, text).unwrap();
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.storage.texts.borrow().clone()
    }
}

/// One tab's view of it.
pub struct TabDevice {
    pub profile: Profile,
    own: Memory,
}

impl TabDevice {
    pub fn new(profile: &Profile) -> Self {
        Self { profile: profile.clone(), own: Memory::default() }
    }
}

impl Device for TabDevice {
    fn storage(&self) -> &dyn Storage {
        &*self.profile.storage
    }

    fn tab_storage(&self) -> &dyn Storage {
        &self.own
    }

    /// A millisecond passes at each look, so that no two saves are of the same age.
    fn now_ms(&self) -> u64 {
        self.profile.now_ms.replace(self.profile.now_ms.get() + 1)
    }

    fn today(&self) -> u32 {
        (self.profile.now_ms.get() / 86_400_000) as u32
    }

    fn random_bytes(&self) -> Option<[u8; 16]> {
        Some(CHANCE.with_borrow_mut(RngExt::random))
    }
}
