//! All that a device keeps, as one file.

use serde::{Deserialize, Serialize};

use super::stored::{StorageFault, Stored, Unreadable};

/// More than a browser lets a site keep, even with every character escaped.
pub const MAX_BACKUP_BYTES: usize = 16 * 1024 * 1024;

const FORMAT: &str = "sternhalma-backup";

/// Each text that is stored, under its key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    /// For whoever opens the file.
    warning: String,
    pub(crate) stored: Vec<(String, String)>,
}

/// Why a file was not taken in. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackupError {
    /// It is over [`MAX_BACKUP_BYTES`].
    TooLong,
    /// It is some other file.
    Foreign,
    /// It, or something in it, cannot be read.
    Unreadable(Unreadable),
    /// This device cannot keep it.
    Storage(StorageFault),
}

impl Stored for Backup {}

impl Backup {
    pub(crate) fn new(warning: String, stored: Vec<(String, String)>) -> Self {
        Self { format: FORMAT.to_owned(), version: Self::VERSION, warning, stored }
    }

    /// Whether `text` is such a file, whole or not.
    pub fn is_one(text: &str) -> bool {
        text.contains(FORMAT)
    }

    pub(crate) fn read(text: &str) -> Result<Self, BackupError> {
        if text.len() > MAX_BACKUP_BYTES {
            Err(BackupError::TooLong)
        } else if Self::is_one(text) {
            Self::from_json(text).map_err(BackupError::Unreadable)
        } else {
            Err(BackupError::Foreign)
        }
    }
}
