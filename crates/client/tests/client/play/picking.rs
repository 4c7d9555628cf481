use sternhalma_client::{
    play::{Command, Gesture},
    view::Tone,
};

use crate::{LADDER, ONE_TO_GO, Play, Words, gesture, hole, holes, typed};

#[test]
fn a_picked_marble_shows_every_landing_along_its_chains() {
    let mut play = Play::open(LADDER);
    assert_eq!(play.tap("p2"), []);
    let scene = play.scene();
    assert_eq!(scene.picked, Some(hole("p2")));
    let mut routes = scene.landings.iter().map(|&to| scene.route_to(to).unwrap()).collect::<Vec<_>>();
    routes.sort();
    assert_eq!(routes, [holes("p2-n4"), holes("p2-n4-l7")]);
}

#[test]
fn a_far_landing_is_played_directly_along_its_route() {
    let mut play = Play::open(LADDER);
    assert_eq!(play.tap("p2-l7"), [Command::Save]);
    assert_eq!(play.moves(), "n4-m8,c1-e5,p2-n4-l7");
    assert_eq!(play.status().hops, 2);
    assert_eq!(play.scene().picked, None);
}

#[test]
fn a_dropped_marble_does_not_hop_again() {
    let mut play = Play::open(LADDER);
    play.tap("p2");
    play.send(gesture(Gesture::Drop(hole("l7"))));
    assert_eq!(play.moves(), "n4-m8,c1-e5,p2-n4-l7");
    assert_eq!(play.status().hops, 0);
}

#[test]
fn a_pick_can_be_changed_or_put_down() {
    let mut play = Play::open("seats=human,human");
    play.tap("o1-n2");
    assert_eq!(play.scene().picked, Some(hole("n2")));
    for put_down in [Gesture::Tap(hole("n2")), Gesture::Cancel] {
        play.tap("o1-n2");
        play.send(gesture(put_down));
        assert_eq!((play.scene().picked, play.status().tone), (None, Tone::Quiet));
    }
    assert_eq!(play.moves(), "");
}

#[test]
fn a_refused_tap_says_why_and_changes_nothing() {
    for (taps, why) in [
        ("p2-k7", "A turn is a step or jumps, not both."),
        ("m8-k6", "A jump needs a marble to jump over."),
        ("n1-l5", "A step goes only to the next hole."),
        ("p2-m6", "A jump crosses one marble, not two."),
        ("n1-i5", "No step or chain of jumps leads there."),
        ("n1-e5", "That hole is taken. Nothing is captured."),
        ("e5", "That is Blue’s marble."),
        ("q1", "That marble has nowhere to go yet."),
    ] {
        let mut play = Play::open(LADDER);
        assert_eq!(play.tap(taps), [], "{taps}");
        let status = play.status();
        assert_eq!((status.detail.text().as_str(), status.tone), (why, Tone::Notice), "{taps}");
        assert_eq!(play.scene().picked, None);
        play.tap("n1");
        assert_eq!(play.status().tone, Tone::Quiet);
    }
}

#[test]
fn nothing_can_be_picked_on_a_computers_turn_or_after_the_end() {
    let mut play = Play::open("seats=easy,human");
    play.tap("o1-m5-c1");
    assert_eq!((play.moves().as_str(), play.detail().as_str()), ("", "It is the computer’s turn."));
    play.answer("o1-m5");
    assert_eq!(play.detail(), "Pick a marble to move.");

    let mut play = Play::open(&format!("seats=human,human&position={ONE_TO_GO} 0&moves=e5-d1"));
    play.tap("k1");
    assert_eq!(play.scene().picked, None);
    assert!(play.scene().pickable.is_empty());
}

#[test]
fn the_keys_go_round_marbles_and_landings_with_the_longest_advance_first() {
    let mut play = Play::open(LADDER);
    let tour = play.scene().tour;
    assert_eq!((tour[0], tour.contains(&hole("q1"))), (hole("p2"), false));
    play.tap("p2");
    assert_eq!(play.scene().tour, holes("l7-n4"));
}

#[test]
fn landings_that_gain_the_same_are_gone_round_by_name() {
    let mut play = Play::open(LADDER);
    play.tap("m8");
    assert_eq!(play.scene().tour, holes("l7-l8-m7-m9-n4"));
    play.tap("n2");
    assert_eq!(play.scene().tour, holes("l7-m6-m7-n4"));
}

#[test]
fn a_move_can_be_typed_in_any_usual_way() {
    for text in ["p2-l7", " P2 – L7 ", "p2 l7", "p2l7", "p2 n4 l7"] {
        let mut play = Play::open(LADDER);
        assert_eq!(play.send(typed(text)), [Command::Save], "{text}");
        assert_eq!(play.moves(), "n4-m8,c1-e5,p2-n4-l7");
    }
}

#[test]
fn a_typed_move_that_is_refused_says_why() {
    let over = format!("seats=human,human&position={ONE_TO_GO} 0&moves=e5-d1");
    for (query, text, reason) in [
        (LADDER, "p2", "Write a move as two holes joined by a dash, like o1-m5, or as \"pass\"."),
        (LADDER, "i5-i6", "There is no marble on i5."),
        (LADDER, "e5-f5", "That is Blue’s marble."),
        (LADDER, "pass", "Only a player with no move may pass."),
        ("seats=easy,human", "o1-m5", "It is the computer’s turn."),
        (&over, "k1-j1", "The game is over."),
    ] {
        let mut play = Play::open(query);
        assert_eq!(play.send(typed(text)), []);
        assert_eq!(play.detail(), reason);
    }
}
