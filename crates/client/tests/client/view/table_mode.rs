use sternhalma_client::view::players::plates;

use crate::{ONE_TO_GO, Play, Words};

fn sides(play: &Play) -> Vec<u8> {
    plates(&play.session).iter().map(|plate| plate.side).collect()
}

fn prompts(play: &Play) -> Vec<String> {
    plates(&play.session).into_iter().map(|plate| plate.prompt.text()).collect()
}

#[test]
fn table_mode_is_for_several_people_at_one_device() {
    let is_on = |query| Play::preferring(query, |preferences| preferences.table_mode = true).session.is_table_mode();
    assert!(is_on("seats=human,easy,human") && !is_on("seats=human,easy"));
    assert!(!Play::open("seats=human,human").session.is_table_mode());
}

#[test]
fn the_board_stays_still_and_only_the_mover_is_prompted() {
    let mut play = Play::open("seats=human,human,human");
    play.tap("o1-m5");
    assert_eq!((play.scene().turning, sides(&play)), (0, vec![0, 2, 4]));
    assert_eq!(prompts(&play), ["", "Your turn. Pick a marble.", "next"]);
    play.tap("m5");
    assert_eq!(prompts(&play), ["", "That is Red’s marble.", "next"]);
}

#[test]
fn a_turning_board_faces_each_person_and_waits_out_the_computers() {
    let mut play = Play::preferring("seats=human,human,easy", |preferences| preferences.turn_board = true);
    play.tap("o1-m5");
    assert_eq!(sides(&play), [4, 0, 2]);
    play.tap("e4-e5");
    assert_eq!(sides(&play), [4, 0, 2]);
    play.answer("e10-e9");
    assert_eq!(sides(&play), [0, 2, 4]);
}

#[test]
fn the_board_does_not_turn_away_from_the_last_move() {
    let query = format!("seats=human,human&position={ONE_TO_GO} 0");
    let mut play = Play::preferring(&query, |preferences| preferences.turn_board = true);
    play.tap("e5-d1");
    assert_eq!((sides(&play), prompts(&play)), (vec![0, 3], vec!["Winner!".to_owned(), "Red wins".to_owned()]));
}
