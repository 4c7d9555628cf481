use std::time::Duration;

use sternhalma_ai::{Limits, appraise};
use sternhalma_app::session::{Exercise, Stage, Step, TIPS};

use super::{play, tap, wait};

#[test]
fn every_example_follows_the_rules_and_plays_to_its_end_when_watched_or_found() {
    for tip in TIPS {
        let task = tip.task();
        let end = task.line().iter().fold(*task.start(), |position, play| position.after(play).unwrap());
        let mut exercise = Exercise::new(task.clone());
        exercise.update(Step::Show);
        wait(&mut exercise);
        assert_eq!((exercise.stage(), exercise.sight().position), (Stage::Shown, end), "{}", tip.name);

        exercise.update(Step::Restart);
        tap(&mut exercise, tip.tempting);
        assert_eq!(exercise.stage(), Stage::Missed);
        play(&mut exercise, task.start().route(&task.line()[0]).unwrap().to_move());
        wait(&mut exercise);
        assert_eq!((exercise.stage(), exercise.sight().position), (Stage::Solved, end), "{}", tip.name);
    }
}

#[test]
fn the_engine_plays_each_tips_move_and_finds_the_tempting_one_half_a_move_worse() {
    for tip in TIPS {
        let task = tip.task();
        let move_of = |written| task.start().route(written).unwrap().to_move();
        let tempting = tip.tempting.parse().unwrap();
        let appraisal = appraise(task.start(), move_of(&tempting), Limits::nodes(600_000), &|| Duration::ZERO).unwrap();
        assert!(appraisal.best == move_of(&task.line()[0]) && appraisal.cost >= 0.5, "{}: {appraisal:?}", tip.name);
    }
}

#[test]
fn a_near_miss_is_called_one_and_a_watched_tip_explains_itself() {
    let mut exercise = Exercise::new(TIPS[1].task());
    tap(&mut exercise, "m6-m7");
    assert!(exercise.sight().remark.starts_with("The right hole, but another marble"));
    exercise.update(Step::Show);
    wait(&mut exercise);
    assert!(exercise.sight().remark.ends_with("go eight rows."));
    tap(&mut exercise, "m5");
    assert_eq!(exercise.stage(), Stage::Trying);
}
