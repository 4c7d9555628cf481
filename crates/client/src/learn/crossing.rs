//! The solo crossing, which is kept from one visit to the next.

use super::{
    exercise::{Exercise, Step},
    judging::Stage,
    task::Task,
};
use crate::{
    formats::{Preferences, Progress},
    play::Touch,
};

/// The crossing as it was left.
pub fn resume(progress: &Progress) -> Exercise {
    let mut exercise = Exercise::new(Task::crossing());
    for play in &progress.crossing {
        exercise.update(Step::Touch(Touch::Typed(play.clone())), Preferences::default());
    }
    exercise
}

/// Notes how a crossing stands. One that is only shown leaves the player's own as it was.
pub fn note(progress: &mut Progress, exercise: &Exercise) {
    if exercise.stage() == Stage::Solved {
        progress.note_crossing(exercise.moves().len());
    }
    if let Some(moves) = under_way(exercise) {
        progress.crossing = moves;
    }
}

/// Whether the player's own crossing stands otherwise in `progress` than in `exercise`.
pub fn has_moved_on(progress: &Progress, exercise: &Exercise) -> bool {
    under_way(exercise).is_some_and(|moves| moves != progress.crossing)
}

/// The moves to go on from next time. Nothing while the board shows the solution.
fn under_way(exercise: &Exercise) -> Option<Vec<String>> {
    match exercise.stage() {
        Stage::Showing | Stage::Shown => None,
        Stage::Solved => Some(Vec::new()),
        Stage::Trying | Stage::Missed | Stage::Stuck => {
            Some(exercise.moves().iter().map(ToString::to_string).collect())
        }
    }
}
