use sternhalma_client::{
    formats::link,
    play::Input,
    room::Intent,
    view::{Verdict, room::resignation},
};

use super::network::Network;
use crate::{CLOSE, Words, scores, standings};

/// Ann has just won.
fn won() -> Network {
    let mut net = Network::full(&format!("seats=human,friend,friend,friend&position={CLOSE} 0"));
    net.play(0, "e5-d1");
    net
}

fn played_on() -> Network {
    let mut net = won();
    for tab in 1..4 {
        net.send(tab, Input::PlayOn);
    }
    net.settle();
    net
}

#[test]
fn everyone_still_racing_must_agree_and_the_winner_need_not() {
    let mut net = won();
    net.ask(1, Intent::PlayOn);
    assert_eq!(net.offer(0).unwrap().text.text(), "Bob asks to play on for places. Waiting for Cat and Dan.");
    net.ask(2, Intent::Rematch);
    net.ask(3, Intent::Agree);
    assert!(net.room(2).is_asked(), "asking for a rematch is no yes to playing on");
    net.ask(2, Intent::Decline);
    assert!(net.game(1).is_over() && net.tabs[1].session.allows(&Input::PlayOn));

    assert_eq!(played_on().says(1), "Your turn. Ann finished 1st. The rest play for places.");
}

#[test]
fn the_winner_stays_the_winner_to_the_end_and_for_a_newcomer() {
    let mut net = played_on();
    let score = net.score(1);
    assert!(score.starts_with("Games won: Ann\u{a0}1, Bob\u{a0}0"));
    net.play(1, "h9-h10");
    net.play(2, "m5-n1");
    let watcher = net.visit(5);
    assert_eq!(standings(net.game(watcher)), "1 Ann, 2 Bob, 3 Cat, 4 Dan");
    assert_eq!(net.score(watcher), score);
}

#[test]
fn the_win_can_be_neither_taken_back_nor_resigned() {
    let mut net = Network::full(&format!("seats=human,friend,friend,friend&position={CLOSE} 3"));
    net.play(3, "m13-m12");
    net.play(0, "e5-d1");
    for tab in 1..4 {
        net.ask(tab, Intent::PlayOn);
    }
    net.play(1, "h9-h8");
    assert_eq!([0, 1, 3].map(|tab| net.tabs[tab].session.allows(&Input::Undo)), [false, true, false]);
    assert_eq!(resignation(net.room(0)), None);
}

#[test]
fn a_finished_player_is_asked_about_a_takeback_only_if_it_costs_their_place() {
    let mut net = played_on();
    net.play(1, "h9-h8");
    net.play(2, "m5-n1");
    net.play(3, "m13-m12");
    for (asker, awaited) in [(3, "Waiting for Bob."), (1, "Waiting for Cat and Dan.")] {
        net.ask(asker, Intent::Takeback);
        assert!(net.offer(asker).unwrap().text.text().ends_with(awaited));
        net.ask(asker, Intent::Decline);
    }
}

#[test]
fn whoever_resigns_comes_last_and_one_racer_is_no_race() {
    let mut net = played_on();
    net.ask(1, Intent::Resign);
    net.answer(0, "h9-h10");
    net.settle();
    net.play(2, "m5-n1");
    assert_eq!(standings(net.game(3)), "1 Ann, 2 Cat, 3 Dan, 4 Bob");
    assert!(Verdict::of(net.game(3)).unwrap().reason.text().ends_with("places. Bob resigned."));
    assert_eq!(scores(&net.tabs[3].session)[2], "2nd");
}

#[test]
fn a_guest_sees_the_house_rules_and_a_rematch_keeps_them() {
    let mut net = Network::open("seats=human,friend&rules=long-jumps,no-resting");
    net.visit(1);
    assert_eq!(net.lobby(1).rules.text(), "2 players · house rules · Ann starts");
    net.ask(1, Intent::Join("Bob".into()));
    assert_eq!(net.lobby(1).rules.text(), "2 players · house rules: Long jumps, No resting · Ann starts");
    net.ask(1, Intent::Resign);
    for tab in 0..2 {
        net.ask(tab, Intent::Rematch);
    }
    assert_eq!(link::game(net.game(0)).split("&rules=").nth(1), Some("long-jumps,no-resting"));
}
