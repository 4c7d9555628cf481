use std::time::Duration;

use sternhalma_ai::{Limits, appraise};
use sternhalma_client::learn::{Exercise, Stage, Step, Task, Tip};

use super::{play, send, tap, view, wait};
use crate::Words;

/// For each tip, a move that looks good and is worse.
const TEMPTING: [&str; 7] = ["o1-m5", "m8-i4", "l7-f4", "g5-c3", "m8-e4", "e8-d4", "i3-g5"];

#[test]
fn every_example_follows_the_rules_and_plays_to_its_end_when_watched_or_found() {
    for (tip, tempting) in Tip::ALL.into_iter().zip(TEMPTING) {
        let task = Task::of_tip(tip);
        let end = task.line().iter().fold(*task.start(), |position, play| position.after(play).unwrap());
        let mut exercise = Exercise::new(task.clone());
        send(&mut exercise, Step::Show);
        wait(&mut exercise);
        assert_eq!((exercise.stage(), view(&exercise).position), (Stage::Shown, end.to_string()), "{tip:?}");

        send(&mut exercise, Step::Restart);
        play(&mut exercise, task.start().route(&tempting.parse().unwrap()).unwrap().to_move());
        assert_eq!(exercise.stage(), Stage::Missed);
        play(&mut exercise, task.start().route(&task.line()[0]).unwrap().to_move());
        wait(&mut exercise);
        assert_eq!((exercise.stage(), view(&exercise).position), (Stage::Solved, end.to_string()), "{tip:?}");
    }
}

#[test]
fn the_engine_plays_each_tips_move_and_finds_the_tempting_one_half_a_move_worse() {
    for (tip, tempting) in Tip::ALL.into_iter().zip(TEMPTING) {
        let task = Task::of_tip(tip);
        let move_of = |written| task.start().route(written).unwrap().to_move();
        let tempting = tempting.parse().unwrap();
        let appraisal = appraise(task.start(), move_of(&tempting), Limits::nodes(600_000), &|| Duration::ZERO).unwrap();
        assert!(appraisal.best == move_of(&task.line()[0]) && appraisal.cost >= 0.5, "{tip:?}: {appraisal:?}");
    }
}

/// The tip, once `written` has been played.
fn after(tip: Tip, written: &str) -> Exercise {
    let task = Task::of_tip(tip);
    let mut exercise = Exercise::new(task.clone());
    play(&mut exercise, task.start().route(&written.parse().unwrap()).unwrap().to_move());
    exercise
}

#[test]
fn each_tip_accepts_all_the_moves_that_do_what_it_asks_and_no_other() {
    let answers =
        ["p1-l6", "l7-l6 m5-m7 m6-m7 m8-m7", "l7-f6", "m6-k4 m6-l6", "m8-e6 m8-g6 m8-i4", "c1-a1", "i3-a1 i7-a1 m9-a1"];
    assert_eq!(answers.len(), Tip::ALL.len());
    for (tip, answers) in Tip::ALL.into_iter().zip(answers) {
        let mut accepted: Vec<_> = Task::of_tip(tip).start().legal_moves().iter().map(ToString::to_string).collect();
        accepted.retain(|written| after(tip, written).stage() == Stage::Solved);
        accepted.sort();
        assert_eq!(accepted.join(" "), answers, "{tip:?}");
    }
}

#[test]
fn another_move_than_the_example_is_told_what_it_does_and_the_example_is_not_played_on() {
    for (written, remark) in [
        ("m8-e6", "That gains 8 rows. Blue’s longest move falls from 8 rows to 4."),
        ("m8-i4", "That gains 4 rows. Blue’s longest move falls from 8 rows to 4. m8-g6 gains 2 rows more."),
        ("m8-k6", "A good start, but keep jumping."),
        ("m9-l9", "After that, Blue can gain 10 rows. End your move on a hole that Blue’s chain needs."),
    ] {
        let mut exercise = after(Tip::Blocking, written);
        wait(&mut exercise);
        assert_eq!(view(&exercise).remark.text(), remark);
        assert!(exercise.moves().len() <= 1);
    }
}

#[test]
fn a_watched_tip_explains_itself() {
    let mut exercise = Exercise::new(Task::of_tip(Tip::Ladders));
    send(&mut exercise, Step::Show);
    wait(&mut exercise);
    assert!(view(&exercise).remark.text().ends_with("go eight rows."));
    tap(&mut exercise, "m5");
    assert_eq!(exercise.stage(), Stage::Trying);
}
