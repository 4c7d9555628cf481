use sternhalma_client::{
    play::{Command, Input},
    view::library::aids,
};

use crate::{BLOCKED, CLOSE, ONE_TO_GO, Play, Words, is_won};

#[test]
fn undo_and_redo_go_from_one_human_decision_to_the_next() {
    let all = "o1-m5,e4-e5,e10-e9,o3-m9,e5-e6,e9-e8";
    let mut play = Play::open(&format!("seats=human,easy,easy&moves={all}"));
    for (input, moves) in [
        (Input::Undo, "o1-m5,e4-e5,e10-e9"),
        (Input::Undo, ""),
        (Input::Redo, "o1-m5,e4-e5,e10-e9"),
        (Input::Redo, all),
    ] {
        assert_eq!(play.send(input), [Command::Save]);
        assert_eq!(play.moves(), moves);
    }
    assert!(!play.session.allows(&Input::Redo));
    assert_eq!(play.send(Input::Redo), []);
}

#[test]
fn hot_seat_undo_takes_back_one_move() {
    let mut play = Play::open("seats=human,human&moves=o1-m5,c1-e5");
    play.send(Input::Undo);
    assert_eq!(play.moves(), "o1-m5");
}

#[test]
fn a_computers_opening_move_cannot_be_undone() {
    let mut play = Play::open("seats=easy,human&moves=o1-m5");
    assert!(!play.session.allows(&Input::Undo));
    assert_eq!(play.send(Input::Undo), []);
}

#[test]
fn a_new_move_forgets_what_could_be_redone() {
    let mut play = Play::open("seats=human,human&moves=o1-m5");
    play.send(Input::Undo);
    play.tap("n1-i5");
    assert!(play.session.allows(&Input::Redo), "a refused move is no move");
    play.tap("o3-m9");
    assert!(!play.session.allows(&Input::Redo));
}

#[test]
fn redo_into_a_computers_turn_asks_it_again() {
    let mut play = Play::open("seats=human,easy&moves=o1-m5");
    play.send(Input::Undo);
    assert!(matches!(play.send(Input::Redo)[..], [Command::Save, Command::Think { id: 2, .. }]));
}

#[test]
fn a_forced_pass_is_not_a_decision() {
    let mut play = Play::open(&format!("seats=human,human,human&position={BLOCKED} 2"));
    play.tap("e10-e9");
    assert_eq!(play.moves(), "e10-e9,pass");
    play.send(Input::Undo);
    assert_eq!(play.moves(), "");
    play.send(Input::Redo);
    assert_eq!((play.moves().as_str(), play.session.allows(&Input::Redo)), ("e10-e9,pass", false));
}

#[test]
fn the_winning_move_can_be_undone() {
    let mut play = Play::open(&format!("seats=human,hard&position={ONE_TO_GO} 0&moves=e5-d1"));
    play.send(Input::Undo);
    assert_eq!(play.headline(), "Your turn");
}

#[test]
fn looking_back_at_a_finished_game_changes_nothing() {
    let mut play = Play::open(&format!("seats=human,hard&position={ONE_TO_GO} 0&moves=e5-e6,k1-j1,e6-d1"));
    let won = play.game().clone();
    for input in [Input::Undo, Input::Undo, Input::Hint] {
        assert!(!play.send(input).contains(&Command::Save));
    }
    assert_eq!((play.answer("e5-d1"), play.moves()), (Vec::new(), String::new()));
    assert_eq!((play.session.kept_game(), play.session.is_in_progress()), (&won, false));
    assert_eq!([play.send(Input::Redo), play.send(Input::Redo)], [[], []]);
    assert_eq!(play.game(), &won);
}

#[test]
fn another_move_in_a_finished_game_begins_a_game_apart() {
    let mut play = Play::open(&format!("seats=human,human&position={ONE_TO_GO} 0&moves=e5-d1"));
    play.send(Input::Undo);
    assert_eq!(play.tap("e5-e6"), [Command::Branch, Command::Save]);
    assert_eq!((is_won(play.session.kept_game()), &*aids(play.game().aids()).text()), (false, "with undo"));
    assert_eq!(play.send(Input::Undo), [Command::Save]);
}

#[test]
fn undo_while_playing_on_for_places_leaves_the_win_unmarked() {
    let mut play =
        Play::open(&format!("seats=human,human,human,human&places=yes&position={CLOSE} 0&moves=e5-d1,h9-h8"));
    assert_eq!(play.send(Input::Undo), [Command::Save]);
    assert_eq!(play.send(Input::Undo), []);
    assert_eq!((is_won(play.session.kept_game()), aids(play.session.kept_game().aids())), (true, None));
}
