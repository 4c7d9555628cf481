use crate::{limits::Budget, zobrist::Key};

/// What a search has found out about positions. A newer entry pushes out an older one.
pub(crate) struct TranspositionTable<Entry> {
    slots: Vec<Option<(Key, Entry)>>,
}

impl<Entry: Copy> TranspositionTable<Entry> {
    /// Six megabytes at most.
    const MAX_SLOTS: u64 = 1 << 18;
    const NODES_PER_SLOT: u64 = 16;

    /// No larger than the budget can fill, as clearing it takes time.
    pub fn sized_for(budget: &Budget) -> Self {
        let slots = (budget.nodes_left() / Self::NODES_PER_SLOT).min(Self::MAX_SLOTS).next_power_of_two();
        Self { slots: vec![None; slots as usize] }
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Entry> {
        self.slots[self.slot(key)].filter(|&(stored, _)| stored == key).map(|(_, entry)| entry)
    }

    #[inline]
    pub fn insert(&mut self, key: Key, entry: Entry) {
        let slot = self.slot(key);
        self.slots[slot] = Some((key, entry));
    }

    #[inline]
    fn slot(&self, key: Key) -> usize {
        key.0 as usize & (self.slots.len() - 1)
    }
}
