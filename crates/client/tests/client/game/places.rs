use sternhalma_ai::Strength;
use sternhalma_client::{
    formats::{Save, Stored, link, record},
    game::Tally,
    play::{Command, Input},
    view::{Narrator, Verdict, report, rounds},
};
use sternhalma_rules::Seat;

use crate::{CLOSE, ONE_TO_GO, Play, Words, scores, standings, texts};

fn played_on(seats: &str, turns: usize) -> Play {
    let mut play = Play::open(&format!("seats={seats}&position={CLOSE} {turns}&moves=e5-d1"));
    assert!(play.session.allows(&Input::PlayOn));
    assert_eq!(play.send(Input::PlayOn)[0], Command::Save);
    play
}

fn hot_seat(moves: &str) -> Play {
    let mut play = played_on("human,human,human,human", 0);
    for taps in moves.split_whitespace() {
        play.tap(taps);
    }
    play
}

#[test]
fn two_players_have_no_places_to_play_for() {
    let mut play = Play::open(&format!("seats=human,human&position={ONE_TO_GO} 0&moves=e5-d1"));
    assert!(!play.session.allows(&Input::PlayOn));
    assert_eq!(play.send(Input::PlayOn), []);
}

#[test]
fn the_rest_play_on_and_finished_seats_are_skipped_in_silence() {
    let mut play = hot_seat("");
    assert_eq!(
        (play.headline(), play.detail()),
        ("Blue’s turn".into(), "Red finished 1st. The rest play for places.".into())
    );
    assert_eq!((Verdict::of(play.game()), play.scene().marbles.len()), (None, 40));
    play.tap("h9-h8");
    play.tap("m5-n1");
    assert_eq!(play.detail(), "Yellow finished 2nd. The rest play on.");
    play.tap("m13-m12");
    play.tap("h8-h7");
    play.tap("m12-m13");

    let mut narrator = Narrator::default();
    narrator.follow(&play.session);
    play.tap("h7-h8");
    assert_eq!(texts(&narrator.follow(&play.session).sentences), ["Blue stepped from h7 to h8.", "Green’s turn."]);
    assert_eq!(play.detail(), "Pick a marble to move.");
    assert_eq!(rounds(play.game()).iter().map(|round| round.moves.len()).collect::<Vec<_>>(), [4, 2, 1]);
    assert_eq!(scores(&play.session), ["1st", "9/10", "2nd", "9/10"]);
    assert!(report::race(&play.session).text().starts_with("Red finished 1st. Yellow finished 2nd. Blue is ahead."));
}

#[test]
fn the_standings_list_everyone_in_the_order_of_finishing() {
    let play = hot_seat("h9-h8 m5-n1 m13-m12 h8-h9 m12-m13 h9-h10");
    let verdict = Verdict::of(play.game()).unwrap();
    assert_eq!((&*verdict.headline.text(), &*verdict.reason.text()), ("Red wins", "The rest played on for places."));
    assert_eq!(standings(play.game()), "1 Red, 2 Yellow, 3 Blue, 4 Green");
    assert!(!play.session.allows(&Input::PlayOn));
    assert!(report::repeat(&play.session).text().ends_with("settled. 1: Red. 2: Yellow. 3: Blue. 4: Green."));
}

#[test]
fn at_the_limit_marbles_in_decide_the_open_places() {
    let mut play = played_on("human,human,human,human", 1196);
    for taps in ["g10-g9", "m5-m6", "m13-m12"] {
        play.tap(taps);
    }
    assert_eq!(standings(play.game()), "1 Red, 2 Yellow, 2 Green, 4 Blue");
    assert!(Verdict::of(play.game()).unwrap().reason.text().contains("turn limit"));
}

#[test]
fn undo_and_redo_cross_the_win_and_survive_a_save() {
    let mut play = hot_seat("h9-h8 m5-n1 m13-m12 h8-h9");
    let end = play.game().clone();
    while play.session.allows(&Input::Undo) {
        play.send(Input::Undo);
        let saved = Save::from_json(&Save::of(play.game(), 0, true).to_json()).unwrap();
        assert_eq!(saved.replay().as_ref(), Some(play.game()));
    }
    assert!(!play.game().is_for_places());
    while play.session.allows(&Input::Redo) {
        play.send(Input::Redo);
    }
    assert_eq!((play.game().history(), link::game(play.game())), (end.history(), link::game(&end)));
}

#[test]
fn every_copy_keeps_the_places() {
    let play = hot_seat("h9-h8 m5-n1 m13-m12");
    let game = play.game();
    assert!(record::export(game).contains("For places: yes\nResult: won by seat 1\n"));
    for copy in [crate::import(&record::export(game)), crate::import(&link::game(&game.from_here()))] {
        assert_eq!(copy.as_ref(), Ok(game));
    }
}

#[test]
fn computers_are_told_who_has_finished_and_the_win_counts_at_once() {
    let mut play = Play::open(&format!("seats=human,easy,easy,hard&position={CLOSE} 0&moves=e5-d1"));
    let commands = play.send(Input::PlayOn);
    assert!(matches!(&commands[..], [_, Command::Think { position, .. }] if position.has_finished(Seat::FIRST)));
    assert_eq!(crate::tallies([play.game()])[2], Tally { level: Strength::Hard, won: 1, won_with_help: 0, lost: 0 });
}
