use crate::formats::StorageFault;

/// What the app reads from the world, and cannot wait for. All else is a command.
pub trait Device {
    /// Shared by all tabs, and kept.
    fn storage(&self) -> &dyn Storage;

    /// This tab's own. A reload keeps it, and closing the tab ends it.
    fn tab_storage(&self) -> &dyn Storage;

    /// Milliseconds since 1970.
    fn now_ms(&self) -> u64;

    /// Days since 1970, by the device's calendar.
    fn today(&self) -> u32;

    /// Bytes that nobody can guess, if the browser gives any.
    fn random_bytes(&self) -> Option<[u8; 16]>;

    /// Nothing secret depends on a seed, so the clock will do where randomness is refused.
    fn seed(&self) -> u32 {
        self.random_bytes().map_or(self.now_ms() as u32, |[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d]))
    }
}

/// Texts by key, which can be blocked or full.
pub trait Storage {
    /// Whether the browser refuses it altogether.
    fn is_blocked(&self) -> bool;

    /// In any order.
    fn keys(&self) -> Vec<String>;

    /// The text under `key`.
    fn read(&self, key: &str) -> Option<String>;

    /// Puts `text` under `key`.
    fn write(&self, key: &str, text: &str) -> Result<(), StorageFault>;

    /// Removes `key`, if it is there.
    fn remove(&self, key: &str);
}
