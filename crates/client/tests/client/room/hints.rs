use sternhalma_client::{
    game::Aids,
    play::Input,
    room::{Intent, Reseating},
};
use sternhalma_protocol::Event;

use super::network::Network;
use crate::Words;

#[test]
fn hints_are_off_until_the_host_allows_them_and_then_mark_the_game_for_all() {
    let mut net = Network::full("seats=human,friend&moves=o1-m5");
    net.ask(1, Intent::AllowHints(true));
    net.forge(1, Event::Act("hints on".into()));
    net.settle();
    assert_eq!([0, 1].map(|tab| net.tabs[tab].session.has_hints()), [false; 2]);

    net.ask(0, Intent::AllowHints(true));
    assert_eq!([0, 1].map(|tab| net.tabs[tab].session.allows(&Input::Hint)), [false, true]);
    assert_eq!(net.says(1), "Your turn. The host has allowed hints.");
    net.send(1, Input::Hint);
    net.answer(1, "c1-e5");
    net.settle();
    assert_eq!(net.says(1), "Your turn. Try c1-e5. Sets up a move of 4 rows.");
    assert_eq!((net.moves(0), net.scene(0).hint), ("o1-m5".into(), Vec::new()));
    assert_eq!(net.game(0).aids(), Aids { hints: true, undo: false });

    net.ask(0, Intent::AllowHints(false));
    assert_eq!((net.tabs[1].session.has_hints(), net.scene(1).hint), (false, Vec::new()));
}

#[test]
fn a_takeback_marks_the_game_and_a_rematch_starts_clean() {
    let mut net = Network::full("seats=human,friend&moves=o1-m5");
    net.ask(0, Intent::Takeback);
    net.ask(1, Intent::Agree);
    assert_eq!(net.game(1).aids(), Aids { hints: false, undo: true });
    net.ask(0, Intent::Resign);
    for tab in 0..2 {
        net.ask(tab, Intent::Rematch);
    }
    assert_eq!(net.game(1).aids(), Aids::default());
}

#[test]
fn the_last_switch_within_one_round_trip_counts() {
    for switches in 1..=5 {
        let mut net = Network::full("seats=human,friend");
        for switch in 1..=switches {
            net.intend(0, Intent::AllowHints(switch % 2 == 1));
        }
        net.settle();
        assert_eq!(net.tabs[1].session.has_hints(), switches % 2 == 1, "{switches} switches");
    }
}

#[test]
fn the_hosts_rights_go_with_their_seat_to_a_new_device() {
    let mut net = Network::full("seats=human,friend,easy");
    net.ask(0, Intent::AllowHints(true));
    net.reseat(0, 0, Reseating::Free);
    assert!(net.lobby(1).may_switch_hints, "while no host has a seat");
    let new_device = net.visit(5);
    net.ask(new_device, Intent::Join("Ann".into()));
    assert!(!net.lobby(1).may_switch_hints);
    net.ask(new_device, Intent::AllowHints(false));
    assert!(!net.tabs[1].session.has_hints());
    for chair in 1..=2 {
        net.reseat(new_device, chair, Reseating::Free);
    }
    assert_eq!(net.lobby(new_device).headline.text(), "Waiting for 2 players");
}
