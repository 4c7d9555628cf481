use sternhalma_ai::Level;
use sternhalma_app::session::{Command, Input, Narrator, Report, Save, Stored, Table, Tally};
use sternhalma_rules::Seat;

use crate::{CLOSE, ONE_TO_GO, Play};

fn played_on(seats: &str, turns: usize) -> Play {
    let mut play = Play::open(&format!("seats={seats}&position={CLOSE} {turns}&moves=e5-d1"));
    assert!(play.session.can_play_on());
    assert_eq!(play.send(Input::PlayOn)[0], Command::Save);
    play
}

fn hot_seat(moves: &str) -> Play {
    let mut play = played_on("human,human,human,human", 0);
    moves.split_whitespace().for_each(|taps| _ = play.tap(taps));
    play
}

fn standings(table: &Table) -> String {
    let lines = table.verdict().unwrap().standings.into_iter();
    lines.map(|line| format!("{} {}", line.place, line.player.name())).collect::<Vec<_>>().join(", ")
}

#[test]
fn two_players_have_no_places_to_play_for() {
    let mut play = Play::open(&format!("seats=human,human&position={ONE_TO_GO} 0&moves=e5-d1"));
    assert!(!play.session.can_play_on());
    assert_eq!(play.send(Input::PlayOn), []);
}

#[test]
fn the_rest_play_on_and_finished_seats_are_skipped_in_silence() {
    let mut play = hot_seat("");
    assert_eq!(
        (play.headline(), play.detail()),
        ("Blue’s turn".into(), "Red finished 1st. The rest play for places.".into())
    );
    assert_eq!((play.session.table().verdict(), play.session.scene().marbles.len()), (None, 40));
    play.tap("h9-h8");
    play.tap("m5-n1");
    assert_eq!(play.detail(), "Yellow finished 2nd. The rest play on.");
    play.tap("m13-m12");
    play.tap("h8-h7");
    play.tap("m12-m13");

    let mut narrator = Narrator::default();
    narrator.follow(&play.session);
    play.tap("h7-h8");
    assert_eq!(narrator.follow(&play.session).sentences, ["Blue stepped from h7 to h8.", "Green’s turn."]);
    assert_eq!(play.detail(), "Pick a marble to move.");
    let table = play.session.table();
    assert_eq!(table.rounds().iter().map(|round| round.moves.len()).collect::<Vec<_>>(), [4, 2, 1]);
    assert_eq!(table.seated().map(|(seat, _)| table.score(seat)).collect::<Vec<_>>(), ["1st", "9/10", "2nd", "9/10"]);
    assert!(play.session.report(Report::Race).starts_with("Red finished 1st. Yellow finished 2nd. Blue is ahead."));
}

#[test]
fn the_standings_list_everyone_in_the_order_of_finishing() {
    let play = hot_seat("h9-h8 m5-n1 m13-m12 h8-h9 m12-m13 h9-h10");
    let verdict = play.session.table().verdict().unwrap();
    assert_eq!((&*verdict.headline, &*verdict.reason), ("Red wins", "The rest played on for places."));
    assert_eq!(standings(play.session.table()), "1 Red, 2 Yellow, 3 Blue, 4 Green");
    assert!(!play.session.can_play_on());
    assert!(play.session.report(Report::Repeat).ends_with("settled. 1: Red. 2: Yellow. 3: Blue. 4: Green."));
}

#[test]
fn at_the_limit_marbles_in_decide_the_open_places() {
    let mut play = played_on("human,human,human,human", 1196);
    ["g10-g9", "m5-m6", "m13-m12"].iter().for_each(|taps| _ = play.tap(taps));
    assert_eq!(standings(play.session.table()), "1 Red, 2 Yellow, 2 Green, 4 Blue");
    assert!(play.session.table().verdict().unwrap().reason.contains("turn limit"));
}

#[test]
fn undo_and_redo_cross_the_win_and_survive_a_save() {
    let mut play = hot_seat("h9-h8 m5-n1 m13-m12 h8-h9");
    let end = play.session.table().clone();
    while play.session.can_undo() {
        play.send(Input::Undo);
        let saved = Save::from_json(&Save::of(play.session.table(), 0, true).to_json()).unwrap();
        assert_eq!(saved.table().as_ref(), Some(play.session.table()));
    }
    assert!(!play.session.table().is_for_places());
    while play.session.can_redo() {
        play.send(Input::Redo);
    }
    assert_eq!((play.session.table().game(), play.session.table().link()), (end.game(), end.link()));
}

#[test]
fn every_copy_keeps_the_places() {
    let play = hot_seat("h9-h8 m5-n1 m13-m12");
    let table = play.session.table();
    assert!(table.export().contains("For places: yes\nResult: won by seat 1\n"));
    for copy in [Table::import(table.export().as_bytes()), Table::import(table.from_here().link().as_bytes())] {
        assert_eq!(copy.as_ref(), Ok(table));
    }
}

#[test]
fn computers_are_told_who_has_finished_and_the_win_counts_at_once() {
    let mut play = Play::open(&format!("seats=human,easy,easy,hard&position={CLOSE} 0&moves=e5-d1"));
    let commands = play.send(Input::PlayOn);
    assert!(matches!(&commands[..], [_, Command::Think { position, .. }] if position.has_finished(Seat::FIRST)));
    assert_eq!(Tally::of(&[play.session.table()])[2], Tally { level: Level::Hard, won: 1, won_with_help: 0, lost: 0 });
}
