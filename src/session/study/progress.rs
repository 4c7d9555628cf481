use serde::{Deserialize, Serialize};

use super::{Exercise, Stage, Step, Task};
use crate::session::{Input, Stored};

/// What this device remembers of the puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The puzzles' numbers.
    solved: Vec<usize>,
    /// The fewest moves in which the star has been crossed here.
    pub best_crossing: Option<usize>,
    /// The moves of the crossing that is under way.
    crossing: Vec<String>,
}

impl Stored for Progress {}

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

    /// Notes how a crossing stands. One that is only shown leaves the player's own as it was.
    pub fn note_crossing(&mut self, exercise: &Exercise) {
        let moves = exercise.moves();
        match exercise.stage() {
            Stage::Trying => self.crossing = moves.iter().map(ToString::to_string).collect(),
            Stage::Solved => {
                self.best_crossing = Some(moves.len().min(self.best_crossing.unwrap_or(usize::MAX)));
                self.crossing.clear();
            }
            _ => {}
        }
    }

    /// The crossing as it was left.
    pub fn crossing(&self) -> Exercise {
        let mut exercise = Exercise::new(Task::crossing());
        self.crossing.iter().for_each(|play| exercise.update(Step::Touch(Input::Typed(play.clone()))));
        exercise
    }
}
