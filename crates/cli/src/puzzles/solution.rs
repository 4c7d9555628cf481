use sternhalma_rules::{Move, Position};

pub const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// With more right first moves than this, one would be found by luck.
pub const MAX_ANSWERS: usize = 2;

/// A step counts as one.
pub fn jumps(position: &Position, play: Move) -> usize {
    position.route(&play.into()).map_or(1, |route| route.holes().len().max(2) - 1)
}

/// A puzzle's proved answer.
pub struct Solution {
    /// An index into [`GRADES`].
    pub grade: usize,
    pub line: Vec<Move>,
}
