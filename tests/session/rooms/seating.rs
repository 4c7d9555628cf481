use sternhalma_ai::Level;
use sternhalma_app::session::{Attendance, Reseating, RoomInput, Wish};
use sternhalma_protocol::{Event, Occupant};
use sternhalma_rules::{Point, Seat};

use super::network::{NAMES, Network};

fn attendance(net: &Network, tab: usize) -> Vec<Attendance> {
    net.room(tab).lobby().unwrap().chairs.iter().map(|chair| chair.attendance).collect()
}

#[test]
fn six_who_join_at_once_get_five_different_seats_and_the_sixth_watches() {
    let mut net = Network::open("seats=human,friend,friend,friend,friend,friend");
    (1..=6).for_each(|who| _ = net.visit(who));
    (1..=6).for_each(|tab| net.wish(tab, Wish::Join(NAMES[tab].into())));
    net.settle();
    let names: Vec<String> = net.room(0).lobby().unwrap().chairs.into_iter().map(|chair| chair.name).collect();
    assert_eq!(names, NAMES[..6]);
    assert_eq!(net.says(6), "Ann’s turn. The last seat was just taken. You can watch.");
    for (tab, point) in Point::ALL.into_iter().enumerate() {
        assert_eq!(
            net.tabs[tab].session.scene().turning,
            point.sixths_to_bottom(),
            "each sees their home at the bottom"
        );
    }
}

#[test]
fn a_newcomer_sees_the_seats_and_the_rules_before_joining() {
    let mut net = Network::open("seats=human,human,friend,hard");
    net.visit(1);
    let lobby = net.room(1).lobby().unwrap();
    assert_eq!((&lobby.headline[..], &lobby.rules[..]), ("Take a seat", "4 players · standard rules · Ann starts"));
    assert_eq!(
        attendance(&net, 1),
        [Attendance::Online, Attendance::Online, Attendance::Open, Attendance::Computer(Level::Hard)]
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
    net.reseat(0, 2, Reseating::Computer(Level::Easy));
    assert_eq!(net.says(0), "Kid’s turn. Pick a marble to move.");
    net.play(0, "e4-e5");
    assert!(net.says(0).starts_with("Yellow is thinking"));
}

#[test]
fn a_join_that_beats_the_hosts_computer_keeps_the_seat() {
    let mut net = Network::open("seats=human,friend");
    net.visit(1);
    net.wish(0, Wish::Reseat(1, Reseating::Computer(Level::Easy)));
    net.wish(1, Wish::Join("Bob".into()));
    net.carry_up(1);
    net.settle();
    assert_eq!(attendance(&net, 0), [Attendance::You, Attendance::Online]);
}

#[test]
fn a_lent_seat_is_played_by_a_computer_until_its_person_is_back_and_looking() {
    let mut net = Network::full("seats=human,friend");
    net.cut(1);
    net.settle();
    assert_eq!(net.room(0).absence(), None, "nobody is waiting for Bob yet");
    net.play(0, "o1-m5");
    assert_eq!(net.says(0), "Bob is away. ");
    net.ask(0, net.room(0).absence().unwrap().answers[0].1.clone());
    net.answer(0, "c1-e5");
    net.settle();

    net.tell(1, RoomInput::Visible(false));
    net.connect(1);
    net.settle();
    assert_eq!((net.moves(1), attendance(&net, 0)[1]), ("o1-m5,c1-e5".into(), Attendance::Lent));
    net.tell(1, RoomInput::Visible(true));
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
    (1..=2).for_each(|tab| _ = net.cut(tab));
    let new_device = net.visit(5);
    assert_eq!(net.room(new_device).lobby().unwrap().headline, "You are watching");
    (1..=2).for_each(|chair| net.reseat(0, chair, Reseating::Free));
    net.ask(new_device, Wish::Join("cat".into()));
    assert_eq!(attendance(&net, new_device), [Attendance::Online, Attendance::Open, Attendance::You]);
    assert_eq!(net.moves(new_device), "o1-m5");
}

#[test]
fn a_name_is_capped_and_cannot_turn_a_sentence_round() {
    let mut net = Network::open("seats=human,friend");
    net.visit(1);
    net.ask(1, Wish::Join("<b>War and Peace</b>, by Leo Tolstoy".into()));
    let name = |net: &Network| net.tabs[0].session.table().player(Seat::from_number(2).unwrap()).name().to_owned();
    assert_eq!(name(&net), "<b>War and Peace</b>");
    net.forge(1, Event::Sit { seat: 1, occupant: Occupant::Person("\u{202e}Bo\nb".into()) });
    assert_eq!(name(&net), "Bob");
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
        net.wish(0, Wish::Reseat(0, Reseating::SitHere(name.into())));
    }
    net.settle();
    assert_eq!(net.room(1).lobby().unwrap().chairs[0].name, "Anna");
}
