use sternhalma_ai::Strength;
use sternhalma_client::{
    room::{self, Attendance, Intent, Reseating},
    view::room::Prompt,
};
use sternhalma_protocol::{Event, Occupant};
use sternhalma_rules::{Point, Seat};

use super::network::{NAMES, Network};
use crate::{Words, name};

fn attendance(net: &Network, tab: usize) -> Vec<Attendance> {
    net.lobby(tab).chairs.iter().map(|chair| chair.attendance).collect()
}

#[test]
fn six_who_join_at_once_get_five_different_seats_and_the_sixth_watches() {
    let mut net = Network::open("seats=human,friend,friend,friend,friend,friend");
    for who in 1..=6 {
        net.visit(who);
    }
    for (tab, &name) in NAMES.iter().enumerate().skip(1) {
        net.intend(tab, Intent::Join(name.into()));
    }
    net.settle();
    let names: Vec<String> = net.lobby(0).chairs.into_iter().map(|chair| chair.player.text()).collect();
    assert_eq!(names, NAMES[..6]);
    assert_eq!(net.says(6), "Ann’s turn. The last seat was just taken. You can watch.");
    for (tab, point) in Point::ALL.into_iter().enumerate() {
        assert_eq!(net.scene(tab).turning, point.sixths_to_bottom(), "each sees their home at the bottom");
    }
}

#[test]
fn a_newcomer_sees_the_seats_and_the_rules_before_joining() {
    let mut net = Network::open("seats=human,human,friend,hard");
    net.visit(1);
    let lobby = net.lobby(1);
    assert_eq!(
        (&*lobby.headline.text(), &*lobby.rules.text()),
        ("Take a seat", "4 players · standard rules · Ann starts")
    );
    assert_eq!(
        attendance(&net, 1),
        [Attendance::Online, Attendance::Online, Attendance::Open, Attendance::Computer(Strength::Hard)]
    );
    assert_eq!(attendance(&net, 0)[..2], [Attendance::Here; 2]);
    assert!(lobby.chairs.iter().all(|chair| chair.choices.is_empty()));
}

#[test]
fn the_host_fills_open_seats_with_a_computer_and_a_second_person() {
    let mut net = Network::open("seats=human,friend,friend");
    net.play(0, "o1-m5");
    assert!(net.says(0).starts_with("Waiting for a player"));
    net.reseat(0, 1, Reseating::SitHere("Kid".into()));
    net.reseat(0, 2, Reseating::Computer(Strength::Easy));
    assert_eq!(net.says(0), "Kid’s turn. Pick a marble to move.");
    net.play(0, "e4-e5");
    assert!(net.says(0).starts_with("Yellow is thinking"));
}

#[test]
fn a_join_that_beats_the_hosts_computer_keeps_the_seat() {
    let mut net = Network::open("seats=human,friend");
    net.visit(1);
    net.intend(0, Intent::Reseat(1, Reseating::Computer(Strength::Easy)));
    net.intend(1, Intent::Join("Bob".into()));
    net.carry_up(1);
    net.settle();
    assert_eq!(attendance(&net, 0), [Attendance::You, Attendance::Online]);
}

#[test]
fn a_lent_seat_is_played_by_a_computer_until_its_person_is_back_and_looking() {
    let mut net = Network::full("seats=human,friend");
    net.cut(1);
    net.settle();
    assert_eq!(Prompt::absence(net.room(0)), None, "nobody is waiting for Bob yet");
    net.play(0, "o1-m5");
    assert_eq!(net.says(0), "Bob is away. ");
    net.ask(0, Prompt::absence(net.room(0)).unwrap().answers[0].1.clone());
    net.answer(0, "c1-e5");
    net.settle();

    net.tell(1, room::Input::Visible(false));
    net.connect(1);
    net.settle();
    assert_eq!((net.moves(1), attendance(&net, 0)[1]), ("o1-m5,c1-e5".into(), Attendance::Lent));
    net.tell(1, room::Input::Visible(true));
    net.settle();
    assert_eq!(net.says(1), "Ann’s turn. A computer played 1 move in your seat.");
    net.play(0, "o3-m9");
    assert_eq!(net.says(1), "Your turn. Pick a marble to move.");
    assert_eq!(net.says(0), "Bob’s turn. ");
}

#[test]
fn a_player_on_a_new_device_watches_and_is_given_their_own_seat_again() {
    let mut net = Network::full("seats=human,friend,friend");
    net.play(0, "o1-m5");
    for tab in 1..=2 {
        net.cut(tab);
    }
    let new_device = net.visit(5);
    assert_eq!(net.lobby(new_device).headline.text(), "You are watching");
    for chair in 1..=2 {
        net.reseat(0, chair, Reseating::Free);
    }
    net.ask(new_device, Intent::Join("cat".into()));
    assert_eq!(attendance(&net, new_device), [Attendance::Online, Attendance::Open, Attendance::You]);
    assert_eq!(net.moves(new_device), "o1-m5");
}

#[test]
fn a_name_is_capped_and_cannot_turn_a_sentence_round() {
    let mut net = Network::open("seats=human,friend");
    net.visit(1);
    net.ask(1, Intent::Join("<b>War and Peace</b>, by Leo Tolstoy".into()));
    let guest = |net: &Network| name(&net.game(0).lineup()[Seat::from_number(2).unwrap()]);
    assert_eq!(guest(&net), "<b>War and Peace</b>");
    net.forge(1, Event::Sit { seat: 1, occupant: Occupant::Person("\u{202e}Bo\nb".into()) });
    assert_eq!(guest(&net), "Bob");
}

#[test]
fn whoever_loses_a_seat_is_told_who_freed_it() {
    let mut net = Network::full("seats=human,friend");
    net.reseat(0, 1, Reseating::Free);
    assert_eq!(net.says(1), "Ann’s turn. Ann freed your seat.");
}

#[test]
fn of_two_quick_changes_of_name_the_last_stays() {
    let mut net = Network::full("seats=human,friend");
    for name in ["Anne", "Anna"] {
        net.intend(0, Intent::Reseat(0, Reseating::SitHere(name.into())));
    }
    net.settle();
    assert_eq!(net.lobby(1).chairs[0].player.text(), "Anna");
}

#[test]
fn of_three_quick_changes_of_name_the_last_stays_even_if_it_was_the_first() {
    let mut net = Network::full("seats=human,friend");
    for name in ["Anne", "Anna", "Anne"] {
        net.intend(0, Intent::Reseat(0, Reseating::SitHere(name.into())));
    }
    net.settle();
    assert_eq!(net.lobby(1).chairs[0].player.text(), "Anne");
}

#[test]
fn join_asks_which_seat_when_it_could_take_somebody_elses_game() {
    let mut net = Network::open("seats=human,friend,friend&name2=Bob&name3=Cat&moves=o1-m5");
    net.visit(1);
    net.ask(1, Intent::Join(String::new()));
    let lobby = net.lobby(1);
    assert_eq!((lobby.is_choosing_seat, lobby.is_seated), (true, false));
    net.reseat(1, 2, Reseating::SitHere(String::new()));
    let lobby = net.lobby(1);
    assert_eq!((lobby.is_choosing_seat, &*lobby.chairs[2].player.text()), (false, "Cat"));
    assert_eq!(attendance(&net, 1), [Attendance::Online, Attendance::Open, Attendance::You]);
}

#[test]
fn namesakes_are_told_apart() {
    let mut net = Network::open("seats=human,friend,friend&moves=o1-m5");
    for tab in 1..=2 {
        net.visit(tab);
        net.ask(tab, Intent::Join("Sam".into()));
    }
    net.ask(0, Intent::Takeback);
    assert!(net.offer(0).unwrap().text.text().ends_with("Waiting for Sam (Blue) and Sam (Yellow)."));
}

#[test]
fn a_watcher_is_told_that_nothing_moves_while_no_player_is_connected() {
    let mut net = Network::open("seats=human,easy&moves=o1-m5");
    let new_device = net.visit(1);
    assert_eq!(net.says(new_device), "Blue is thinking. You are watching.");
    net.cut(0);
    net.settle();
    assert_eq!(
        net.says(new_device),
        "Blue’s turn. No player is connected, so nothing moves. Open Room to play on here."
    );
    assert!(net.lobby(new_device).is_deserted);
}

#[test]
fn the_screen_stays_on_while_the_others_are_there_and_the_game_goes_on() {
    let mut net = Network::full("seats=human,friend");
    assert!(net.tabs[0].session.needs_screen_on());
    net.cut(1);
    net.settle();
    assert!(!net.tabs[0].session.needs_screen_on());
    net.connect(1);
    net.ask(0, Intent::Resign);
    assert!(!net.tabs[0].session.needs_screen_on());
}
