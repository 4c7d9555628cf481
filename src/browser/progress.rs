//! Where puzzles' progress is kept.

use super::storage::{self, PROGRESS_KEY};
use crate::session::{Progress, StorageFault};

pub fn load() -> Progress {
    storage::load(PROGRESS_KEY).unwrap_or_default()
}

/// It is read afresh, so that what another tab has solved is kept.
pub fn change(change: impl FnOnce(&mut Progress)) -> Result<(), StorageFault> {
    let mut progress = load();
    change(&mut progress);
    storage::store(PROGRESS_KEY, &progress)
}
