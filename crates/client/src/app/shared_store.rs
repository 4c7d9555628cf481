use super::{
    device::Device,
    storage::{self, PROGRESS_KEY},
};
use crate::formats::{Progress, StorageFault, Stored, Unreadable};

/// One tab's progress, kept in step with what is stored, which other tabs change too. What cannot be stored yet stays
/// here, and is stored at the next chance.
#[derive(Clone, Debug, Default)]
pub struct ProgressStore {
    /// With this tab's changes.
    pub progress: Progress,
    /// What storage held when it was last read or written.
    seen: Progress,
    pub unreadable: Option<Unreadable>,
    pub unsaved: Option<StorageFault>,
}

impl ProgressStore {
    /// Takes in what is stored, and stores what this tab has to add to it.
    pub fn sync(&mut self, device: &dyn Device) {
        let json = device.storage().read(PROGRESS_KEY);
        let stored = json.map_or_else(|| Ok(Progress::default()), |json| Progress::from_json(&json));
        self.unreadable = stored.as_ref().err().copied();
        self.unsaved = None;
        if let Ok(stored) = stored {
            self.progress = self.progress.rebased(&self.seen, &stored);
            self.seen = stored;
        }
        if self.progress != self.seen {
            self.unsaved = storage::store(device, PROGRESS_KEY, &self.progress).err();
            if self.unsaved.is_none() {
                self.seen = self.progress.clone();
                self.unreadable = None;
            }
        }
    }
}
