use sternhalma_ai::Strength;
use sternhalma_client::{
    play::{Command, EngineError, Input},
    view::Tone,
};

use crate::{BLOCKED, ONE_TO_GO, Play, Words, game_of};

#[test]
fn a_computer_is_asked_once_at_its_level_after_the_last_move_has_been_seen() {
    let mut play = Play::open("seats=human,medium&moves=n4-m8,c1-e5");
    let commands = play.tap("p2-l7");
    let position = Box::new(*play.game().position());
    assert_eq!(
        commands,
        [Command::Save, Command::Think { id: 1, position, level: Strength::Medium, after_hops: 2, delay_ms: 0 }]
    );
    assert_eq!(play.tap("i5"), []);
    assert_eq!(play.send(Input::Resume), []);
    assert_eq!(play.answer("c3-e9"), [Command::Save]);
    assert_eq!(play.answer("c3-e9"), []);
}

#[test]
fn a_late_answer_never_lands() {
    let other_game = Input::Open(Box::new(game_of("seats=human,hard")));
    for interruption in [Input::Undo, other_game] {
        let mut play = Play::open("seats=human,hard");
        play.tap("o1-m5");
        let late = Input::Answer { id: play.question.unwrap(), reply: Ok("c1-e5".to_owned()) };
        play.send(interruption);
        assert_eq!(play.send(late.clone()), []);

        // Not even when the very same position comes up again.
        play.tap("o1-m5");
        assert_eq!(play.send(late), []);
        play.answer("c3-e9");
        assert_eq!(play.moves(), "o1-m5,c3-e9");
    }
}

#[test]
fn a_pause_drops_the_answer_and_resuming_asks_again() {
    let mut play = Play::open("seats=easy,easy");
    play.send(Input::Pause);
    assert_eq!(play.answer("o1-m5"), []);
    assert_eq!(play.headline(), "Paused");
    play.send(Input::Resume);
    play.answer("o1-m5");
    assert_eq!(play.moves(), "o1-m5");
}

#[test]
fn computers_wait_while_the_board_is_out_of_view_and_a_pause_outlasts_that() {
    let mut play = Play::open("seats=easy,easy");
    play.send(Input::InView(false));
    assert_eq!(play.answer("o1-m5"), []);
    assert!(matches!(play.send(Input::InView(true))[..], [Command::Think { id: 2, .. }]));

    play.send(Input::Pause);
    play.send(Input::InView(false));
    assert_eq!(play.send(Input::InView(true)), []);
}

#[test]
fn a_failure_or_a_bad_answer_is_told_and_can_be_retried() {
    for (reply, told) in [
        (Err(EngineError::Silent), "It did not answer."),
        (Ok("o1-i5"), "It answered o1-i5, but no step or chain of jumps leads from o1 to i5."),
        (Ok("z9-a1"), "Its answer is no move: there is no row z: rows run from a to q."),
    ] {
        let mut play = Play::open("seats=hard,human");
        let reply = reply.map(str::to_owned);
        assert_eq!(play.send(Input::Answer { id: play.question.unwrap(), reply }), []);
        let status = play.status();
        assert_eq!((status.detail.text().as_str(), status.tone), (told, Tone::Failure));
        play.send(Input::Resume);
        play.answer("o1-m5");
        assert_eq!(play.moves(), "o1-m5");
    }
}

#[test]
fn a_blocked_seat_is_passed_and_announced() {
    for (seats, announced) in
        [("human,easy,easy", "You had no move and passed."), ("hard,human,human", "Red had no move and passed.")]
    {
        let play = Play::open(&format!("seats={seats}&position={BLOCKED} 0"));
        assert_eq!((play.moves().as_str(), play.detail().as_str()), ("pass", announced));
    }
}

#[test]
fn nobody_is_asked_once_the_game_is_over() {
    let mut play = Play::open(&format!("seats=human,hard&position={ONE_TO_GO} 0"));
    assert_eq!(play.tap("e5-d1"), [Command::Save]);
}
