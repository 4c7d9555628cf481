mod lesson;
mod puzzles;
mod review;
mod tips;

use sternhalma_app::session::{Exercise, Gesture, Input, Step};
use sternhalma_rules::Move;

fn tap(exercise: &mut Exercise, names: &str) {
    crate::holes(names).into_iter().for_each(|hole| exercise.update(Step::Touch(Input::Board(Gesture::Tap(hole)))));
}

fn play(exercise: &mut Exercise, play: Move) {
    tap(exercise, &play.to_string());
}

/// Lets every pause pass.
fn wait(exercise: &mut Exercise) {
    while let Some((beat, _)) = exercise.pause() {
        exercise.update(Step::Tick(beat));
    }
}
