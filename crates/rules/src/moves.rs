use std::fmt;

use crate::Hole;

/// A move is its first and last hole: two routes between them are the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// One step, or a chain of jumps.
    Marble {
        /// Where the marble stood.
        from: Hole,
        /// Where it comes to rest.
        to: Hole,
    },
    /// The turn of a player who cannot move. There is no other pass.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Marble { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}
