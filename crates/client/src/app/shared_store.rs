use super::{device::Device, storage};
use crate::formats::{Shared, StorageFault, Unreadable};

/// One tab's copy of a value, kept in step with what is stored, which other tabs change too. What cannot be stored yet
/// stays here, and is stored at the next chance.
#[derive(Clone, Debug)]
pub struct SharedStore<T> {
    key: &'static str,
    /// With this tab's changes.
    pub value: T,
    /// What storage held when it was last read or written.
    seen: T,
    pub unreadable: Option<Unreadable>,
    pub unsaved: Option<StorageFault>,
}

impl<T: Shared> SharedStore<T> {
    /// It is empty until the first [`Self::sync`].
    pub fn new(key: &'static str) -> Self {
        Self { key, value: T::default(), seen: T::default(), unreadable: None, unsaved: None }
    }

    /// Takes in what is stored, and stores what this tab has to add to it.
    pub fn sync(&mut self, device: &dyn Device) {
        let json = device.storage().read(self.key);
        let stored = json.map_or_else(|| Ok(T::default()), |json| T::from_json(&json));
        self.unreadable = stored.as_ref().err().copied();
        self.unsaved = None;
        if let Ok(stored) = stored {
            self.value = self.value.rebased(&self.seen, &stored);
            self.seen = stored;
        }
        if self.value != self.seen {
            self.unsaved = storage::store(device, self.key, &self.value).err();
            if self.unsaved.is_none() {
                self.seen = self.value.clone();
                self.unreadable = None;
            }
        }
    }
}
