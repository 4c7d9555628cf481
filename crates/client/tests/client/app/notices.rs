//! Knowing that a room waits, and reactions.

use sternhalma_client::{
    app::{Input, Shelf},
    room::{Intent, Reaction},
    view::{
        library::under_way,
        notices::reach,
        room::{Bubble, may_react},
    },
};
use sternhalma_protocol::{Notice, PushAddress};

use super::{Relay, Tab};
use crate::Words;

fn cards(tab: &Tab) -> Vec<String> {
    under_way(tab.app.library().unwrap()).iter().map(|row| row.state.text()).collect()
}

#[test]
fn the_first_screen_my_games_and_the_title_follow_the_relay() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    bob.leave();
    bob.reload();
    assert_eq!(cards(&bob), ["Last seen: Ann’s turn"]);
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((cards(&bob), bob.title()), (vec!["Ann’s turn".to_owned()], "Chinese Checkers".to_owned()));
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((cards(&bob), bob.title()), (vec!["Your turn".to_owned()], "● Your turn · Chinese Checkers".to_owned()));
    assert_eq!(ann.headline(), "Bob is away");
    bob.list(Shelf::Rooms);
    ann.intend(Intent::Takeback);
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((bob.list(Shelf::Rooms)[0].state.text().as_str(), bob.app.waiting_rooms()), ("Your answer", 1));

    bob.reload();
    Relay::default().serve(&mut [&mut bob]);
    assert_eq!(bob.list(Shelf::Rooms)[0].state.text(), "The relay no longer has this room");
    assert!(bob.app.waiting_rooms() == 0 && bob.pending.followed.is_empty());
}

#[test]
fn a_room_is_dated_by_its_last_entry_and_those_that_wait_come_first() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend");
    bob.leave();
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann]);
    relay.now = relay.now.after(7_200_000);
    bob.profile().pass_ms(7_200_000);
    for _ in 0..3 {
        bob.visit("#/game?seats=human,easy");
        bob.play_well();
    }
    bob.leave();
    relay.serve(&mut [&mut bob]);
    let rows = under_way(bob.app.library().unwrap());
    assert_eq!((rows.len(), rows[0].state.text().as_str()), (3, "Your turn"));
    assert!(rows[0].played_at < 60_000 && rows[1].played_at > 7_200_000);

    bob.visit("#/room/new?seats=human,easy");
    relay.serve(&mut [&mut bob]);
    assert_eq!(bob.title(), "● 2 games wait for you · Chinese Checkers");
}

#[test]
fn the_title_calls_out_a_friend_who_joined_while_the_tab_was_hidden() {
    let (mut relay, mut ann) = (Relay::default(), Tab::at("#/room/new?seats=human,friend"));
    let mut bob = Tab::at(ann.address());
    ann.send(Input::Visible(false));
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(ann.title(), "● Your turn · Chinese Checkers");
    bob.intend(Intent::Join("Bob".into()));
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(ann.title(), "● A friend has joined · Chinese Checkers");
    ann.send(Input::Visible(true));
    assert_eq!((ann.title().as_str(), ann.pending.notifications.len()), ("● Your turn · Chinese Checkers", 0));
}

#[test]
fn a_hidden_page_and_the_relay_are_told_of_the_same_things() {
    for is_room_open in [true, false] {
        let (mut relay, mut ann) = (Relay::default(), Tab::at("#/room/new?seats=friend,human"));
        let mut bob = Tab::at(ann.address());
        relay.serve(&mut [&mut ann, &mut bob]);
        ann.change_settings(|settings| settings.preferences.notifications = true);
        if !is_room_open {
            ann.leave();
        }
        ann.send(Input::Visible(false));
        let steps: [fn(&mut Tab); 5] = [
            |bob| bob.intend(Intent::Join("Bob".into())),
            |bob| bob.tap("o1-m5"),
            |bob| bob.intend(Intent::React(Reaction::Oops)),
            |bob| bob.intend(Intent::Takeback),
            |bob| bob.intend(Intent::Resign),
        ];
        for step in steps {
            step(&mut bob);
            relay.serve(&mut [&mut ann, &mut bob]);
        }
        let notices = [Notice::Joined, Notice::Turn, Notice::Asked, Notice::Ended];
        assert_eq!(
            (ann.pending.notifications, relay.woken),
            (notices.to_vec(), notices.map(|notice| (1, notice)).to_vec())
        );
    }
}

#[test]
fn every_room_gets_the_push_address_once_on_each_connection_and_only_on_request() {
    let (mut relay, mut ann, _) = Relay::with_friends("seats=human,friend");
    ann.visit("#/room/new?seats=human,friend");
    relay.serve(&mut [&mut ann]);
    assert_eq!(ann.app.push_key(), None);
    ann.change_settings(|settings| settings.preferences.notifications = true);
    assert_eq!(
        (ann.app.push_key(), reach(&ann.app).text().as_str()),
        (Some("key"), "Only while this page is open, in the background too.")
    );
    ann.send(Input::PushTo(PushAddress { endpoint: String::new(), p256dh: String::new(), auth: String::new() }));
    relay.serve(&mut [&mut ann]);
    assert_eq!((relay.subscriptions, reach(&ann.app).text().as_str()), (2, "Also when this page is closed."));
    ann.drop_socket();
    relay.serve(&mut [&mut ann]);
    assert_eq!(relay.subscriptions, 3);
}

#[test]
fn reactions_are_few_and_fixed_and_can_be_muted() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let bubble = |tab: &Tab| Bubble::of(tab.app.session()).map(|bubble| bubble.words).text();
    for reaction in [Reaction::GoodLuck, Reaction::GoodMove] {
        ann.intend(Intent::React(reaction));
    }
    relay.serve(&mut [&mut ann, &mut bob]);
    relay.forge(&ann, "react oops");
    relay.forge(&bob, "react anything at all");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!([bubble(&ann), bubble(&bob)], ["Ann: Good move!"; 2]);
    assert_eq!([may_react(ann.room()), may_react(bob.room())], [Some(false), Some(true)]);
    bob.change_settings(|settings| settings.preferences.reactions = false);
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((bubble(&bob).as_str(), may_react(ann.room())), ("", Some(true)));
}
