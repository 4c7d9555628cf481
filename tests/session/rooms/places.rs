use sternhalma_app::session::{Input, Wish};

use super::network::Network;
use crate::CLOSE;

/// Ann has just won.
fn won() -> Network {
    let mut net = Network::full(&format!("seats=human,friend,friend,friend&position={CLOSE} 0"));
    net.play(0, "e5-d1");
    net
}

fn played_on() -> Network {
    let mut net = won();
    (1..4).for_each(|tab| net.send(tab, Input::PlayOn));
    net.settle();
    net
}

fn standings(net: &Network, tab: usize) -> Vec<String> {
    let verdict = net.tabs[tab].session.table().verdict().unwrap();
    verdict.standings.iter().map(|line| format!("{} {}", line.place, line.player.name())).collect()
}

#[test]
fn everyone_still_racing_must_agree_and_the_winner_need_not() {
    let mut net = won();
    net.ask(1, Wish::PlayOn);
    assert_eq!(net.room(0).offer().unwrap().text, "Bob asks to play on for places. Waiting for Cat and Dan.");
    net.ask(2, Wish::Rematch);
    net.ask(3, Wish::Agree);
    assert!(net.room(2).is_asked(), "asking for a rematch is no yes to playing on");
    net.ask(2, Wish::Decline);
    assert!(net.tabs[1].session.table().is_over() && net.tabs[1].session.can_play_on());

    assert_eq!(played_on().says(1), "Your turn. Ann finished 1st. The rest play for places.");
}

#[test]
fn the_winner_stays_the_winner_to_the_end_and_for_a_newcomer() {
    let mut net = played_on();
    let score = net.room(1).score();
    assert!(score.starts_with("Ann\u{a0}1, Bob\u{a0}0"));
    net.play(1, "h9-h10");
    net.play(2, "m5-n1");
    let watcher = net.visit(5);
    assert_eq!(standings(&net, watcher), ["1 Ann", "2 Bob", "3 Cat", "4 Dan"]);
    assert_eq!(net.room(watcher).score(), score);
}

#[test]
fn the_win_can_be_neither_taken_back_nor_resigned() {
    let mut net = Network::full(&format!("seats=human,friend,friend,friend&position={CLOSE} 3"));
    net.play(3, "m13-m12");
    net.play(0, "e5-d1");
    (1..4).for_each(|tab| net.ask(tab, Wish::PlayOn));
    net.play(1, "h9-h8");
    assert_eq!([0, 1, 3].map(|tab| net.tabs[tab].session.can_undo()), [false, true, false]);
    assert_eq!(net.room(0).resignation(), None);
}

#[test]
fn a_finished_player_is_asked_about_a_takeback_only_if_it_costs_their_place() {
    let mut net = played_on();
    net.play(1, "h9-h8");
    net.play(2, "m5-n1");
    net.play(3, "m13-m12");
    for (asker, awaited) in [(3, "Waiting for Bob."), (1, "Waiting for Cat and Dan.")] {
        net.ask(asker, Wish::Takeback);
        assert!(net.room(asker).offer().unwrap().text.ends_with(awaited));
        net.ask(asker, Wish::Decline);
    }
}

#[test]
fn whoever_resigns_comes_last_and_one_racer_is_no_race() {
    let mut net = played_on();
    net.ask(1, Wish::Resign);
    net.answer(0, "h9-h10");
    net.settle();
    net.play(2, "m5-n1");
    assert_eq!(standings(&net, 3), ["1 Ann", "2 Cat", "3 Dan", "4 Bob"]);
    assert!(net.tabs[3].session.table().verdict().unwrap().reason.ends_with("places. Bob resigned."));
    assert_eq!(
        net.tabs[3].session.table().seated().map(|(seat, _)| net.tabs[3].session.table().score(seat)).nth(2).unwrap(),
        "2nd"
    );
}

#[test]
fn a_guest_sees_the_house_rules_and_a_rematch_keeps_them() {
    let mut net = Network::open("seats=human,friend&rules=long-jumps,no-resting");
    net.visit(1);
    assert_eq!(net.room(1).lobby().unwrap().rules, "2 players · house rules · Ann starts");
    net.ask(1, Wish::Join("Bob".into()));
    assert_eq!(net.room(1).lobby().unwrap().rules, "2 players · house rules: Long jumps, No resting · Ann starts");
    net.ask(1, Wish::Resign);
    (0..2).for_each(|tab| net.ask(tab, Wish::Rematch));
    assert_eq!(net.tabs[0].session.table().link().split("&rules=").nth(1), Some("long-jumps,no-resting"));
}
