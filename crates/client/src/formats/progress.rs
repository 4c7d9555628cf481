use serde::{Deserialize, Serialize};
use sternhalma_rules::Position;

use super::stored::{Shared, Stored};

/// What this device remembers of the puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The puzzles' numbers.
    solved: Vec<usize>,
    #[serde(default)]
    attempts: Vec<Attempt>,
    /// The days since 1970 on which a puzzle was solved, from the first.
    #[serde(default)]
    days: Vec<u32>,
    /// The fewest moves in which the star has been crossed here.
    pub best_crossing: Option<usize>,
    /// The moves of the crossing that is under way.
    pub crossing: Vec<String>,
}

/// The first try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The puzzle's.
    pub number: usize,
    /// Whether it was solved with no miss, and without a look at the solution.
    pub is_clean: bool,
}

impl Stored for Progress {
    const VERSION: u32 = 2;

    /// It did not know how a puzzle was solved, so each counts as clean.
    fn from_version_1(json: &str) -> Option<Self> {
        let old: Self = serde_json::from_str(json).ok()?;
        let attempts = old.solved.iter().map(|&number| Attempt { number, is_clean: true }).collect();
        Some(Self { version: Self::VERSION, attempts, ..old })
    }

    fn is_sound(&self) -> bool {
        let play = |position: Position, text: &String| {
            Some(position.after(&text.parse().ok()?).ok()?.on_turn_of(position.to_move()))
        };
        self.crossing.iter().try_fold(Position::solo(), play).is_some() && self.days.is_sorted()
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            solved: Vec::new(),
            attempts: Vec::new(),
            days: Vec::new(),
            best_crossing: None,
            crossing: Vec::new(),
        }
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

    /// Each puzzle that has been tried, by how the first try went, in their order.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Only the first try at a puzzle is kept.
    pub fn note_attempt(&mut self, attempt: Attempt) {
        if self.attempts.iter().all(|earlier| earlier.number != attempt.number) {
            self.attempts.push(attempt);
        }
    }

    /// Notes that a puzzle was solved on this day since 1970.
    pub fn note_day(&mut self, day: u32) {
        if let Err(place) = self.days.binary_search(&day) {
            self.days.insert(place, day);
        }
    }

    /// On how many days in a row a puzzle has been solved. Today may still be to come.
    pub fn streak(&self, today: u32) -> usize {
        let has = |day: &u32| self.days.binary_search(day).is_ok();
        (0..today).rev().take_while(has).count() + usize::from(has(&today))
    }
}

impl Shared for Progress {
    /// If both have changed the crossing, the longer is kept.
    fn rebased(&self, seen: &Self, stored: &Self) -> Self {
        let mut merged = stored.clone();
        for &number in self.solved.iter().filter(|&&number| !seen.has_solved(number)) {
            merged.solve(number);
        }
        for &attempt in self.attempts.iter().skip(seen.attempts.len()) {
            merged.note_attempt(attempt);
        }
        for &day in self.days.iter().filter(|day| seen.days.binary_search(day).is_err()) {
            merged.note_day(day);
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
