use sternhalma_ai::Strength;
use sternhalma_client::{
    formats::{Save, Stored},
    game::{Aids, next_game},
    play::{Command, Input},
    view::{Tone, explanation, library::aids},
};

use crate::{LADDER, ONE_TO_GO, Play, Words, game_of, holes, tallies};

fn explained(query: &str, play: &str) -> String {
    let game = game_of(query);
    explanation(&game, game.position().route(&play.parse().unwrap()).unwrap().to_move()).text()
}

#[test]
fn a_hint_shows_hards_route_without_playing_it_and_lasts_for_the_turn() {
    let mut play = Play::open(LADDER);
    play.tap("o1");
    assert!(matches!(play.send(Input::Hint)[..], [Command::Think { level: Strength::Hard, .. }]));
    assert_eq!(play.send(Input::Hint), [], "one question is enough");
    assert_eq!(play.answer("p2-l7"), [Command::Save]);
    assert_eq!((play.detail(), play.status().tone), ("Try p2-l7. Gains 4 rows.".into(), Tone::Hint));
    assert_eq!((play.scene().hint, play.scene().rings), (holes("p2-n4-l7"), holes("p2")));
    assert_eq!(play.moves(), "n4-m8,c1-e5");
    play.tap("p2");
    assert_eq!(play.scene().hint.len(), 3);
    play.tap("l7");
    assert_eq!(play.scene().rings, []);
}

#[test]
fn a_hint_that_comes_late_or_fails_marks_nothing() {
    let mut play = Play::open(LADDER);
    play.send(Input::Hint);
    play.answer("a1-q1");
    assert_eq!(play.detail(), "No hint: its answer is no legal move.");
    play.send(Input::Hint);
    play.tap("o1-m5");
    play.answer("d2-e6");
    assert_eq!((play.game().aids(), play.scene().hint), (Aids::default(), Vec::new()));
    assert_eq!(play.moves(), "n4-m8,c1-e5,o1-m5");

    assert!(!Play::open("seats=hard,human").session.allows(&Input::Hint));
    assert!(!Play::open("seats=hard,easy").session.has_hints());
}

#[test]
fn each_sentence_is_true_of_its_move() {
    let at = |rows: &str| format!("seats=human,hard&position={rows} 0");
    let ladder = at("./../.../..../.....2......./.....1....../.........../....1...../........./\
                     ....1...../.........../............/222222222..../.111/111/1./.");
    let straggler = at("./../.../..../............./............/.111111111./........../........./\
                        ........../2222222222./............/............./..../.../../1");
    let threat = at("./../.../..../............./............/.111111111./........../........./\
                     ........../.........../...2......../....1......../.222/222/22/2");
    let two_to_go = at(&ONE_TO_GO.replace("1/11/111/.111/....1......../.", "1/11/11./.111/....1......../1"));
    for (query, play, sentence) in [
        (&at(ONE_TO_GO)[..], "e5-d1", "Wins the game."),
        (&at(ONE_TO_GO), "d4-e9", "Opens a hole in your target."),
        (&threat, "m5-l5", "Stops Blue’s finishing move."),
        (&two_to_go, "e5-d1", "Brings a marble in."),
        (&ladder, "f6-f7", "Breaks Blue’s ladder."),
        (&straggler, "q1-p1", "Brings up your last marble."),
        (&straggler, "g2-f3", "Gains 1 row."),
        (&straggler, "g2-g1", "Moves a marble across."),
        (&straggler, "g2-h2", "Gives up 1 row."),
        ("seats=human,hard", "n4-m8", "Sets up a move of 4 rows."),
        (LADDER, "p2-l7", "Gains 4 rows."),
    ] {
        assert_eq!(explained(query, play), sentence, "{play} in {query}");
    }
}

#[test]
fn help_is_kept_in_the_save_and_counted_in_the_record() {
    let mut play = Play::open(&format!("seats=human,hard&position={ONE_TO_GO} 0"));
    play.send(Input::Hint);
    play.answer("e5-d1");
    play.tap("e5-e6");
    assert_eq!(aids(play.game().aids()).text(), "with hints");
    play.send(Input::Undo);
    play.tap("e5-d1");
    let json = Save::of(play.game(), 0, true).to_json();
    let helped = Save::from_json(&json).unwrap().replay().unwrap();
    assert_eq!(aids(helped.aids()).text(), "with hints and undo");
    assert_eq!(aids(next_game(&helped).aids()), None);

    let unmarked =
        Save::from_json(&json.replace(r#","aids":{"hints":true,"undo":true}"#, "")).unwrap().replay().unwrap();
    let [.., hard] = tallies([&helped, &unmarked]);
    assert_eq!((hard.won, hard.won_with_help), (2, 1));
}

#[test]
fn a_hint_before_the_first_move_is_saved() {
    let mut play = Play::open("seats=human,hard");
    play.send(Input::Hint);
    assert_eq!(play.answer("o1-m5"), [Command::Save]);
}
