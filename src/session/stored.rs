//! What everything that this device stores has in common: it is JSON, and it has a version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sternhalma_protocol::read_json;

/// Why something that was stored cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what its version should be.
    Damaged,
    /// A later version of the game wrote it.
    Newer,
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// The browser gives this site no storage.
    Blocked,
    /// There is no room.
    Full,
    /// That would replace what a later version of the game wrote.
    Newer,
}

impl StorageFault {
    /// The words that people see.
    pub const fn sentence(self) -> &'static str {
        match self {
            Self::Blocked => "Cannot save: this browser blocks storage.",
            Self::Full => "Cannot save: storage is full. Make room in My games.",
            Self::Newer => "Cannot save over a newer version’s copy. Update the game.",
        }
    }
}

/// A value that this device keeps, as a JSON object with a `version`.
pub trait Stored: Serialize + DeserializeOwned {
    /// The version that is written, and the latest that is read.
    const VERSION: u32 = 1;

    /// Whether its fields make sense together.
    fn is_sound(&self) -> bool {
        true
    }

    /// Reads what [`Stored::to_json`] wrote.
    fn from_json(json: &str) -> Result<Self, Unreadable> {
        check_version(json, Self::VERSION)?;
        read_json(json).filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }

    /// The text to store.
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("what is stored is plain data")
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

fn check_version(json: &str, known: u32) -> Result<(), Unreadable> {
    match read_json(json) {
        Some(Versioned { version }) if version == known => Ok(()),
        Some(Versioned { version }) if version > known => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
