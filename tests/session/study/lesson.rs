use sternhalma_app::session::{Chapter, Exercise, LESSON, Mood, Stage, Step};

use super::{play, tap, wait};
use crate::holes;

#[test]
fn each_chapter_accepts_its_own_move_and_no_other() {
    for chapter in LESSON {
        let start = *chapter.task().start();
        let asked = start.route(&chapter.play.parse().unwrap()).unwrap().to_move();
        for legal in start.legal_moves() {
            let mut exercise = Exercise::new(chapter.task());
            play(&mut exercise, legal);
            wait(&mut exercise);
            let expected = if legal == asked { (Stage::Solved, vec![asked]) } else { (Stage::Trying, Vec::new()) };
            assert_eq!((exercise.stage(), exercise.moves()), expected, "{legal} in {}", chapter.heading);
        }
    }
    assert_eq!(Chapter::first_game().link(), "#/game?seats=human,easy");
}

#[test]
fn the_route_is_drawn_after_a_miss() {
    let mut exercise = Exercise::new(LESSON[2].task());
    assert_eq!((exercise.sight().scene.rings, exercise.sight().scene.hint), (holes("m7-g5"), Vec::new()));
    tap(&mut exercise, "m7-k5");
    assert_eq!((exercise.stage(), exercise.sight().mood), (Stage::Missed, Mood::Bad));
    assert!(exercise.sight().remark.starts_with("A good start, but keep jumping."));
    let stale = Step::Tick(exercise.pause().unwrap().0);
    // The next tap does not wait for the marble to go back.
    tap(&mut exercise, "m7");
    assert_eq!(exercise.sight().scene.hint, holes("m7-k5-i5-g5"));
    tap(&mut exercise, "g5");
    exercise.update(stale);
    assert_eq!((exercise.stage(), exercise.moves().len()), (Stage::Solved, 1));
}

#[test]
fn a_step_with_a_jump_is_refused_by_the_rules_own_words() {
    let mut exercise = Exercise::new(LESSON[3].task());
    tap(&mut exercise, "k5-h6");
    let help = "A turn is a step or jumps, not both. Step to the ring, right beside the blue marble.";
    assert_eq!((exercise.sight().remark, exercise.sight().scene.hint), (help.to_owned(), holes("k5-j5")));
}
