//! The puzzles that `sternhalma puzzles` has mined. `docs/formats.md` describes their file.

use std::sync::LazyLock;

use sternhalma_rules::Position;

use super::task::{Goal, Task};
use crate::formats::Progress;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/puzzles.txt").lines().skip(1);
    (1..).zip(lines).map(|(number, line)| Puzzle::read(number, line).expect("the puzzles are tested")).collect()
});

/// From Monday.
const WEEK: [Grade; 7] =
    [Grade::Easy, Grade::Easy, Grade::Medium, Grade::Medium, Grade::Medium, Grade::Hard, Grade::Hard];

/// 1970 began on a Thursday.
const DAYS_SINCE_MONDAY: usize = 3;

/// So many clean solutions more than misses lead to the next grade.
const STEPS_PER_GRADE: usize = 3;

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

    /// The one that suits the player: each clean solution is a step up, and each miss a step down.
    pub fn suited_to(progress: &Progress) -> Self {
        let top = Self::ALL.len() * STEPS_PER_GRADE - 1;
        let climb = |step: usize, is_clean: bool| if is_clean { top.min(step + 1) } else { step.saturating_sub(1) };
        Self::ALL[progress.attempts().iter().map(|attempt| attempt.is_clean).fold(0, climb) / STEPS_PER_GRADE]
    }
}

/// One puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1. Links and saved progress hold it, so it never changes.
    pub number: usize,
    /// How hard it is.
    pub grade: Grade,
    pub(crate) goal: Goal,
    line: &'static str,
    position: &'static str,
}

impl Puzzle {
    /// In order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        PUZZLES.iter().copied()
    }

    /// The puzzle for this day since 1970. It is the same on every device, and each grade goes through its own in turn.
    pub fn of_the_day(day: u32) -> Self {
        let (week, weekday) = ((day as usize + DAYS_SINCE_MONDAY) / 7, (day as usize + DAYS_SINCE_MONDAY) % 7);
        let grade = WEEK[weekday];
        let days_of_grade = |days: &[Grade]| days.iter().filter(|&&other| other == grade).count();
        let turn = week * days_of_grade(&WEEK) + days_of_grade(&WEEK[..weekday]);
        let puzzles: Vec<Self> = Self::all().filter(|puzzle| puzzle.grade == grade).collect();
        puzzles[turn % puzzles.len()]
    }

    /// An unsolved one of the grade that suits the player, to follow the one that is `showing`. Those that they have
    /// missed come last, and the kinds take turns.
    pub fn next(progress: &Progress, showing: Option<Self>) -> Option<Self> {
        let mut was_tried = vec![false; PUZZLES.len()];
        for attempt in progress.attempts() {
            if let Some(was_tried) = was_tried.get_mut(attempt.number.wrapping_sub(1)) {
                *was_tried = true;
            }
        }
        let last_tried = progress.attempts().last().and_then(|last| PUZZLES.get(last.number.wrapping_sub(1)).copied());
        let kinds = [Goal::Advance, Goal::Finish, Goal::Ladder, Goal::Block];
        let place = |goal: Goal| kinds.iter().position(|&kind| kind == goal).unwrap_or(0);
        let due = showing.or(last_tried).map_or(0, |last| place(last.goal) + 1);
        let (grade, after) = (Grade::suited_to(progress) as usize, showing.map_or(0, |showing| showing.number));
        let rank = |puzzle: &Self| {
            let kinds_later = (place(puzzle.goal) + kinds.len() - due) % kinds.len();
            (was_tried[puzzle.number - 1], (puzzle.grade as usize).abs_diff(grade), kinds_later, puzzle.number < after)
        };
        Self::all().filter(|puzzle| puzzle.number != after && !progress.has_solved(puzzle.number)).min_by_key(rank)
    }

    /// What its board sets.
    pub fn task(&self) -> Task {
        Task::new(self.position(), self.goal, self.line)
    }

    /// As it stood in its game, with every seat racing.
    pub(crate) fn position(&self) -> Position {
        self.position.parse().expect("the puzzles are tested")
    }

    /// How many moves its answer has.
    pub fn moves(&self) -> usize {
        self.line.split(',').count()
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
            "ladder" => Goal::Ladder,
            "block" => Goal::Block,
            _ => return None,
        };
        Some(Self { number, grade, goal, line: fields.next()?, position: fields.next()? })
    }
}
