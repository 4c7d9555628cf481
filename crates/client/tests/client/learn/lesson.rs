use sternhalma_client::{
    formats::link,
    learn::{Chapter, Exercise, Stage, Step, Task},
    view::Mood,
};

use super::{play, send, tap, view, wait};
use crate::{Words, holes};

#[test]
fn each_chapter_accepts_its_own_move_and_no_other() {
    for chapter in Chapter::ALL {
        let start = *Task::of_chapter(chapter).start();
        let asked = start.route(&Task::of_chapter(chapter).line()[0]).unwrap().to_move();
        for legal in start.legal_moves() {
            let mut exercise = Exercise::new(Task::of_chapter(chapter));
            play(&mut exercise, legal);
            wait(&mut exercise);
            let expected = if legal == asked { (Stage::Solved, vec![asked]) } else { (Stage::Trying, Vec::new()) };
            assert_eq!((exercise.stage(), exercise.moves()), expected, "{legal} in {chapter:?}");
        }
    }
    assert_eq!(link::game(&Chapter::first_game()), "#/game?seats=human,easy");
}

#[test]
fn the_route_is_drawn_after_a_miss() {
    let mut exercise = Exercise::new(Task::of_chapter(Chapter::Chain));
    assert_eq!((view(&exercise).scene.rings, view(&exercise).scene.hint), (holes("m7-g5"), Vec::new()));
    tap(&mut exercise, "m7-i5");
    assert_eq!((exercise.stage(), view(&exercise).mood), (Stage::Missed, Mood::Bad));
    assert!(view(&exercise).remark.text().starts_with("A good start, but keep jumping."));
    let stale = Step::Tick(exercise.pause().unwrap().0);
    // The next tap does not wait for the marble to go back.
    tap(&mut exercise, "m7");
    assert_eq!(view(&exercise).scene.hint, holes("m7-k5-i5-g5"));
    tap(&mut exercise, "g5");
    send(&mut exercise, stale);
    assert_eq!((exercise.stage(), exercise.moves().len()), (Stage::Solved, 1));
}

#[test]
fn a_step_with_a_jump_is_refused_by_the_rules_own_words() {
    let mut exercise = Exercise::new(Task::of_chapter(Chapter::StepOrJump));
    tap(&mut exercise, "k5-h6");
    let help = "A turn is a step or jumps, not both. Step to the ring, right beside the blue marble.";
    assert_eq!((view(&exercise).remark.text(), view(&exercise).scene.hint), (help.to_owned(), holes("k5-j5")));
}
