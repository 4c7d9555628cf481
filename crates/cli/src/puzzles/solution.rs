use sternhalma_rules::Move;

pub const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// A puzzle's proved answer.
pub struct Solution {
    /// An index into [`GRADES`].
    pub grade: usize,
    pub line: Vec<Move>,
}
