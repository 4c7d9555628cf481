use sternhalma_client::{
    formats::Preferences,
    play::{Command, Gesture, Input},
};

use crate::{LADDER, Play, gesture, hole, holes};

fn confirming(query: &str) -> Play {
    Play::preferring(query, |preferences| preferences.confirm_moves = true)
}

fn travel(play: &Play) -> Vec<sternhalma_rules::Hole> {
    play.scene().marbles.into_iter().flat_map(|marble| marble.travel).collect()
}

#[test]
fn a_move_waits_on_the_board_until_it_is_confirmed() {
    let mut play = confirming(LADDER);
    assert_eq!(play.tap("p2-l7-l7"), []);
    let scene = play.scene();
    assert_eq!((scene.picked, scene.staged), (Some(hole("l7")), holes("p2-n4-l7")));
    assert_eq!(travel(&play), holes("p2-n4-l7"));

    assert_eq!(play.send(gesture(Gesture::Confirm)), [Command::Save]);
    assert_eq!(play.moves(), "n4-m8,c1-e5,p2-n4-l7");
    assert_eq!((play.status().hops, play.status().is_confirming), (0, false));
}

#[test]
fn a_chain_is_built_and_taken_back_hop_by_hop() {
    let mut play = confirming(LADDER);
    play.tap("p2-n4-l7");
    assert_eq!(travel(&play), holes("n4-l7"));
    play.send(gesture(Gesture::Back));
    assert_eq!((play.scene().staged, travel(&play)), (holes("p2-n4"), holes("l7-n4")));
    play.send(gesture(Gesture::Back));
    assert_eq!((play.scene().picked, play.status().is_confirming), (Some(hole("p2")), false));
    assert_eq!(play.send(gesture(Gesture::Confirm)), []);
    play.send(gesture(Gesture::Back));
    assert_eq!(play.scene().picked, None);
}

#[test]
fn the_way_that_was_built_is_the_one_played_even_if_there_is_a_shorter() {
    let triangle = "./../222/2222/............./............/.........../........../....22.../\
                    ....12..../.........../............/............./1111/111/11/. 0";
    let mut play = confirming(&format!("seats=human,human&position={triangle}"));
    play.tap("j5-j7-h6");
    play.send(gesture(Gesture::Confirm));
    assert_eq!(play.moves(), "j5-j7-h6");
}

#[test]
fn a_slip_keeps_the_chain_and_another_choice_replaces_it() {
    let mut play = confirming(LADDER);
    play.tap("p2-l7-i5");
    assert_eq!((play.status().is_refused, play.scene().staged), (true, holes("p2-n4-l7")));
    play.tap("n4");
    assert_eq!(play.scene().staged, holes("p2-n4"));
    play.tap("n1-m5-m6");
    assert_eq!((play.scene().staged, travel(&play)), (holes("n1-m6"), holes("m5-n1-m6")));
}

#[test]
fn a_waiting_move_is_dropped_by_cancel_undo_and_switching_the_step_off() {
    for input in [gesture(Gesture::Cancel), Input::Undo, Input::Prefer(Preferences::default())] {
        let mut play = confirming(LADDER);
        play.tap("p2-l7");
        play.send(input);
        assert!(play.scene().marbles.iter().any(|marble| marble.hole == hole("p2")));
        assert_eq!(play.send(gesture(Gesture::Confirm)), []);
    }
}
