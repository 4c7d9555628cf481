use sternhalma_client::{
    formats::Preferences,
    learn::{Chapter, Exercise, Puzzle, Review, ReviewInput, Stage, Step, Task, Tip},
    play::{Gesture, Touch},
    view::Mood,
};
use sternhalma_rules::Route;

use super::{confirm, send, tap, tap_with, view};
use crate::{LADDER, Words, game_of, holes};

fn confirming() -> Preferences {
    Preferences { confirm_moves: true, ..Preferences::default() }
}

/// Every task, with the learner's moves in its answer.
fn answers() -> Vec<(Task, Vec<Route>)> {
    let mut answers = Vec::new();
    for task in Tip::ALL.map(Task::of_tip) {
        let route = task.start().route(&task.line()[0]).unwrap();
        answers.push((task, vec![route]));
    }
    let chapters = Chapter::ALL.map(Task::of_chapter).into_iter();
    for task in chapters.chain(Puzzle::all().map(|puzzle| puzzle.task())).chain([Task::crossing()]) {
        let (mut position, mut routes) = (*task.start(), Vec::new());
        for written in task.line() {
            routes.push(position.route(written).unwrap());
            position = position.after(written).unwrap().on_turn_of(position.to_move());
        }
        answers.push((task, routes));
    }
    answers
}

#[test]
fn every_answer_can_be_tapped_hop_by_hop_with_no_miss_on_the_way() {
    for preferences in [Preferences::default(), confirming()] {
        for (task, routes) in answers() {
            let mut exercise = Exercise::new(task.clone());
            for route in &routes {
                for hole in route.holes() {
                    tap_with(&mut exercise, &hole.to_string(), preferences);
                    assert_ne!(view(&exercise).mood, Mood::Bad, "{hole} of {route} in {}", task.start());
                }
                if preferences.confirm_moves {
                    assert_eq!((exercise.stage(), view(&exercise).can_confirm), (Stage::Trying, true));
                    confirm(&mut exercise);
                }
            }
            // A longest advance is solved at the first hop that gains as much.
            let rows = |play| task.start().rows_gained(play);
            let gains: Vec<_> = exercise.moves().into_iter().map(rows).collect();
            let expected = routes.iter().map(Route::to_move).map(rows).collect();
            assert_eq!((exercise.stage(), gains), (Stage::Solved, expected), "{}", task.start());
        }
    }
}

#[test]
fn a_jump_that_could_go_on_waits_and_is_judged_if_it_is_confirmed() {
    let mut exercise = Exercise::new(Task::of_chapter(Chapter::Chain));
    tap(&mut exercise, "m7-k5");
    let shown = view(&exercise);
    assert_eq!(
        (&shown.remark.text()[..], shown.scene.staged, shown.scene.hint),
        ("Hop on, or confirm.", holes("m7-k5"), vec![])
    );
    confirm(&mut exercise);
    assert_eq!(exercise.stage(), Stage::Missed);
}

#[test]
fn undo_takes_back_a_move_that_waits_and_not_the_one_before() {
    let mut exercise = Exercise::new(Task::crossing());
    tap_with(&mut exercise, "n4-m8", confirming());
    assert_eq!(view(&exercise).remark.text(), "Confirm, or go back.");
    confirm(&mut exercise);
    tap_with(&mut exercise, "p2-l7", confirming());
    send(&mut exercise, Step::Undo);
    assert_eq!((exercise.moves().len(), view(&exercise).is_confirming), (1, false));
}

#[test]
fn a_marble_that_is_picked_again_begins_a_new_move() {
    let mut exercise = Exercise::new(Task::crossing());
    tap(&mut exercise, "n4-m8-p2-n4-n4-l7");
    assert_eq!(view(&exercise).remark.text(), "3 moves so far.");
}

#[test]
fn a_try_in_a_review_is_tapped_hop_by_hop_too() {
    for preferences in [Preferences::default(), confirming()] {
        let mut review = Review::new(game_of(&format!("{LADDER},o1-m5")));
        review.update(ReviewInput::Retry(2), preferences);
        for hole in holes("p2-n4-l7") {
            review.update(ReviewInput::Touch(Touch::Board(Gesture::Tap(hole))), preferences);
        }
        assert_eq!(review.has_try(), !preferences.confirm_moves);
        review.update(ReviewInput::Touch(Touch::Board(Gesture::Confirm)), preferences);
        assert_eq!(review.request().unwrap().played.to_string(), "p2-l7");
    }
}
