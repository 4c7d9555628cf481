//! What everything that this device stores has in common: it is JSON, and it has a version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Why something that was stored cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// It is not what its version should be.
    Damaged,
    /// A later version of the game wrote it.
    Newer,
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StorageFault {
    /// The browser gives this site no storage.
    Blocked,
    /// There is no room.
    Full,
    /// That would replace what a later version of the game wrote.
    Newer,
}

/// A value that this device keeps, as a JSON object with a `version`.
pub trait Stored: Serialize + DeserializeOwned {
    /// The version that is written, and the latest that is read.
    const VERSION: u32 = 1;

    /// Whether its fields make sense together.
    fn is_sound(&self) -> bool {
        true
    }

    /// Reads version 1, once there is a later one.
    fn from_version_1(_json: &str) -> Option<Self> {
        None
    }

    /// Reads what [`Stored::to_json`] wrote, in this version or an earlier one.
    fn from_json(json: &str) -> Result<Self, Unreadable> {
        let value = match serde_json::from_str(json) {
            Ok(Versioned { version }) if version > Self::VERSION => return Err(Unreadable::Newer),
            Ok(Versioned { version }) if version == Self::VERSION => serde_json::from_str(json).ok(),
            Ok(Versioned { version: 1 }) => Self::from_version_1(json),
            _ => None,
        };
        value.filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }

    /// The text to store.
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("what is stored is plain data")
    }
}

/// A stored value that several tabs add to.
pub trait Shared: Stored + Clone + Default + PartialEq {
    /// `stored`, with all that has changed here since `seen`.
    fn rebased(&self, seen: &Self, stored: &Self) -> Self;
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}
