use sternhalma_client::app::HistoryEntry;

/// A tab's history, as a browser keeps it.
pub struct History {
    entries: Vec<HistoryEntry>,
    index: usize,
}

impl History {
    pub fn new(first: HistoryEntry) -> Self {
        Self { entries: vec![first], index: 0 }
    }

    pub fn current(&self) -> &HistoryEntry {
        &self.entries[self.index]
    }

    pub fn push(&mut self, entry: HistoryEntry) {
        self.index += 1;
        self.entries.truncate(self.index);
        self.entries.push(entry);
    }

    pub fn replace(&mut self, entry: HistoryEntry) {
        self.entries[self.index] = entry;
    }

    /// Gives whether there is an entry so many steps on.
    pub fn go(&mut self, steps: isize) -> bool {
        let index = self.index.checked_add_signed(steps).filter(|&index| index < self.entries.len());
        self.index = index.unwrap_or(self.index);
        index.is_some()
    }
}
