//! The puzzles that `sternhalma puzzles` has mined. `docs/formats.md` describes their file.

use super::{Progress, Task, task::Goal};

const FILE: &str = include_str!("../../../assets/puzzles.txt");

/// Shares no factor with the number of puzzles, so that the days go through them all, and through the grades.
const DAILY_STRIDE: usize = 29;

/// One puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1. Links and saved progress hold it, so it never changes.
    pub number: usize,
    /// One of [`Self::GRADES`].
    pub grade: &'static str,
    goal: Goal,
    line: &'static str,
    position: &'static str,
}

impl Puzzle {
    /// From the simplest.
    pub const GRADES: [&str; 3] = ["Easy", "Medium", "Hard"];

    /// In order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).zip(FILE.lines().skip(1)).map(|(number, line)| Self::read(number, line).expect("the puzzles are tested"))
    }

    /// The puzzle for this day since 1970. It is the same on every device.
    pub fn of_the_day(day: u32) -> Self {
        Self::all().nth(day as usize * DAILY_STRIDE % Self::all().count()).expect("there are puzzles")
    }

    /// The first after this one, or else from the start, that has not been solved.
    pub fn next_unsolved(&self, progress: &Progress) -> Option<Self> {
        let rest = Self::all().skip(self.number).chain(Self::all().take(self.number - 1));
        rest.into_iter().find(|puzzle| !progress.has_solved(puzzle.number))
    }

    /// What its board sets.
    pub fn task(&self) -> Task {
        Task::new(self.position.parse().expect("the puzzles are tested"), self.goal, self.line)
    }

    /// Its kind, like "Finish in 3".
    pub fn heading(&self) -> String {
        match self.goal {
            Goal::Advance => "Longest advance".to_owned(),
            _ => format!("Finish in {}", self.line.split(',').count()),
        }
    }

    /// What to do.
    pub const fn ask(&self) -> &'static str {
        match self.goal {
            Goal::Advance => {
                "Find the move that gains most rows towards the red target. Landings light up only after a miss."
            }
            _ => "Fill the red target in that many moves. The other marbles stay where they are.",
        }
    }

    fn read(number: usize, text: &'static str) -> Option<Self> {
        let mut fields = text.splitn(4, ' ');
        let grade = fields.next()?;
        let grade = Self::GRADES.into_iter().find(|name| name.eq_ignore_ascii_case(grade))?;
        let goal = match fields.next()? {
            "advance" => Goal::Advance,
            "finish" => Goal::Finish,
            _ => return None,
        };
        Some(Self { number, grade, goal, line: fields.next()?, position: fields.next()? })
    }
}
