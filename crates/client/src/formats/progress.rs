use serde::{Deserialize, Serialize};
use sternhalma_rules::Position;

use super::stored::Stored;

/// What this device remembers of the puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The puzzles' numbers.
    solved: Vec<usize>,
    /// The fewest moves in which the star has been crossed here.
    pub best_crossing: Option<usize>,
    /// The moves of the crossing that is under way.
    pub crossing: Vec<String>,
}

impl Stored for Progress {
    fn is_sound(&self) -> bool {
        let play = |position: Position, text: &String| {
            Some(position.after(&text.parse().ok()?).ok()?.on_turn_of(position.to_move()))
        };
        self.crossing.iter().try_fold(Position::solo(), play).is_some()
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: Self::VERSION, solved: Vec::new(), best_crossing: None, crossing: Vec::new() }
    }
}

impl Progress {
    /// Whether the puzzle with this number has been solved.
    pub fn has_solved(&self, number: usize) -> bool {
        self.solved.contains(&number)
    }

    /// Notes that it has.
    pub fn solve(&mut self, number: usize) {
        if !self.has_solved(number) {
            self.solved.push(number);
        }
    }

    pub(crate) fn note_crossing(&mut self, moves: usize) {
        self.best_crossing = Some(moves.min(self.best_crossing.unwrap_or(usize::MAX)));
    }

    /// `stored`, with all that has changed here since `seen`. If both have changed the crossing, the longer is kept.
    pub(crate) fn rebased(&self, seen: &Self, stored: &Self) -> Self {
        let mut merged = stored.clone();
        for &number in self.solved.iter().filter(|&&number| !seen.has_solved(number)) {
            merged.solve(number);
        }
        if let Some(moves) = self.best_crossing.filter(|_| self.best_crossing != seen.best_crossing) {
            merged.note_crossing(moves);
        }
        let is_overtaken = stored.crossing != seen.crossing && stored.crossing.len() >= self.crossing.len();
        if self.crossing != seen.crossing && !is_overtaken {
            merged.crossing.clone_from(&self.crossing);
        }
        merged
    }
}
