use serde::{Deserialize, Serialize};

/// The help that was taken in a game. Once taken, it stays marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    /// A hint was shown.
    pub hints: bool,
    /// A move was taken back.
    pub undo: bool,
}

impl Aids {
    /// All that either has.
    pub const fn and(self, other: Self) -> Self {
        Self { hints: self.hints || other.hints, undo: self.undo || other.undo }
    }

    /// Whether there was any help.
    pub const fn any(self) -> bool {
        self.hints || self.undo
    }
}
