//! The puzzles that `sternhalma puzzles` has mined. `docs/formats.md` describes their file.

use std::sync::LazyLock;

use super::task::{Goal, Task};
use crate::formats::Progress;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/puzzles.txt").lines().skip(1);
    (1..).zip(lines).map(|(number, line)| Puzzle::read(number, line).expect("the puzzles are tested")).collect()
});

/// Shares no factor with the number of puzzles, so that the days go through them all, and through the grades.
const DAILY_STRIDE: usize = 29;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    /// From the simplest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// One puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1. Links and saved progress hold it, so it never changes.
    pub number: usize,
    /// How hard it is.
    pub grade: Grade,
    goal: Goal,
    line: &'static str,
    position: &'static str,
}

impl Puzzle {
    /// In order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        PUZZLES.iter().copied()
    }

    /// The puzzle for this day since 1970. It is the same on every device.
    pub fn of_the_day(day: u32) -> Self {
        PUZZLES[day as usize * DAILY_STRIDE % PUZZLES.len()]
    }

    /// The first of all that has not been solved.
    pub fn first_unsolved(progress: &Progress) -> Option<Self> {
        Self::all().find(|puzzle| !progress.has_solved(puzzle.number))
    }

    /// The first after this one, or else from the start, that has not been solved.
    pub fn next_unsolved(&self, progress: &Progress) -> Option<Self> {
        let mut rest = Self::all().skip(self.number).chain(Self::all().take(self.number - 1));
        rest.find(|puzzle| !progress.has_solved(puzzle.number))
    }

    /// What its board sets.
    pub fn task(&self) -> Task {
        Task::new(self.position.parse().expect("the puzzles are tested"), self.goal, self.line)
    }

    /// In how many moves the target is to be filled, or nothing if the longest advance is to be found.
    pub fn moves_to_finish(&self) -> Option<usize> {
        (self.goal == Goal::Finish).then(|| self.line.split(',').count())
    }

    fn read(number: usize, text: &'static str) -> Option<Self> {
        let mut fields = text.splitn(4, ' ');
        let grade = match fields.next()? {
            "easy" => Grade::Easy,
            "medium" => Grade::Medium,
            "hard" => Grade::Hard,
            _ => return None,
        };
        let goal = match fields.next()? {
            "advance" => Goal::Advance,
            "finish" => Goal::Finish,
            _ => return None,
        };
        Some(Self { number, grade, goal, line: fields.next()?, position: fields.next()? })
    }
}
