//! Exercises and reviews.

mod faults;
mod hops;
mod lesson;
mod puzzles;
mod rating;
mod review;
mod tips;

use sternhalma_client::{
    formats::Preferences,
    learn::{Exercise, Step},
    play::{Gesture, Touch},
    view::StudyView,
};
use sternhalma_rules::Move;

fn view(exercise: &Exercise) -> StudyView {
    StudyView::of_exercise(exercise)
}

fn send(exercise: &mut Exercise, step: Step) {
    exercise.update(step, Preferences::default());
}

fn tap(exercise: &mut Exercise, names: &str) {
    tap_with(exercise, names, Preferences::default());
}

fn tap_with(exercise: &mut Exercise, names: &str, preferences: Preferences) {
    for hole in crate::holes(names) {
        exercise.update(Step::Touch(Touch::Board(Gesture::Tap(hole))), preferences);
    }
}

fn confirm(exercise: &mut Exercise) {
    send(exercise, Step::Touch(Touch::Board(Gesture::Confirm)));
}

/// Taps both ends, and confirms a jump that waits because it could go on.
fn play(exercise: &mut Exercise, play: Move) {
    tap(exercise, &play.to_string());
    if view(exercise).is_confirming {
        confirm(exercise);
    }
}

/// Lets every pause pass.
fn wait(exercise: &mut Exercise) {
    while let Some((beat, _)) = exercise.pause() {
        send(exercise, Step::Tick(beat));
    }
}
