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

    /// The words that people see, if there was any help.
    pub const fn label(self) -> Option<&'static str> {
        match (self.hints, self.undo) {
            (true, true) => Some("with hints and undo"),
            (true, false) => Some("with hints"),
            (false, true) => Some("with undo"),
            (false, false) => None,
        }
    }
}
