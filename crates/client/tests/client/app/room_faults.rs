//! Rooms whose players, storage or relay fail them.

use sternhalma_client::{
    app::{Input, Remedy, Shelf},
    formats::StorageFault,
    room::{Intent, Reseating},
    view::{
        label,
        players::panels,
        room::{Interruption, Lobby, Prompt},
    },
};

use super::{Profile, Relay, Tab};
use crate::Words;

/// Like "Ann: You".
fn players(tab: &Tab) -> Vec<String> {
    let panels = panels(tab.app.session()).into_iter();
    panels.map(|panel| format!("{}: {}", panel.player.text(), label::attendance(panel.attendance).text())).collect()
}

/// Presses the button with these words.
fn take_remedy(tab: &mut Tab, words: &str) {
    let remedies: Vec<Remedy> = Interruption::of(tab.room()).unwrap().remedies;
    tab.send(Input::Remedy(remedies.into_iter().find(|&remedy| label::remedy(remedy).text() == words).unwrap()));
}

#[test]
fn a_move_that_never_arrived_is_sent_after_a_reload_from_the_same_seat() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend");
    ann.tap("o1-m5");
    assert_eq!((&*ann.moves(), ann.app.session().settled_position().is_start()), ("o1-m5", true));
    ann.reload();
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((ann.app.session().settled_position(), &*bob.moves()), (bob.game().position(), "o1-m5"));
    assert_eq!((ann.address(), &*players(&ann)[0]), (bob.address(), "Red: You"));
}

#[test]
fn an_absent_players_seat_is_lent_to_a_computer_and_is_theirs_again_on_their_return() {
    let (mut relay, mut ann, bob) = Relay::with_friends("seats=human,friend");
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann]);
    assert_eq!(ann.headline(), "Bob is away");
    let (words, lend) = Prompt::absence(ann.room()).unwrap().answers.remove(0);
    ann.intend(lend);
    relay.serve(&mut [&mut ann]);
    ann.think();
    relay.serve(&mut [&mut ann]);
    assert_eq!((&*words.text(), ann.game().position().turns_played()), ("Lend the seat", 2));

    let mut bob = bob.beside(bob.address());
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(players(&ann)[1], "Bob: Online");
    ann.tap("o3-m9");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(bob.headline(), "Your turn");
}

#[test]
fn a_host_on_a_new_device_is_given_the_seat_again_and_plays_from_it() {
    let (mut relay, ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let mut phone = Tab::at(ann.address());
    relay.serve(&mut [&mut phone, &mut bob]);
    bob.intend(Intent::Reseat(0, Reseating::Free));
    relay.serve(&mut [&mut phone, &mut bob]);
    phone.intend(Intent::Join(String::new()));
    relay.serve(&mut [&mut phone, &mut bob]);
    phone.tap("o1-m5");
    relay.serve(&mut [&mut phone, &mut bob]);
    assert_eq!((&*players(&phone)[0], &*bob.moves()), ("Ann: You", "o1-m5"));
}

#[test]
fn when_the_device_that_runs_a_computer_leaves_another_takes_over() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,easy,friend");
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(bob.moves(), "o1-m5");
    relay.serve(&mut [&mut bob]);
    bob.think();
    relay.serve(&mut [&mut bob]);
    assert_eq!((&*bob.headline(), bob.game().position().turns_played()), ("Your turn", 2));
}

#[test]
fn after_a_restored_backup_one_takes_the_relays_game_and_the_other_opens_a_new_room() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let mut restored = relay.clone();
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut bob]);
    ann.drop_socket();
    bob.drop_socket();
    restored.serve(&mut [&mut ann, &mut bob]);

    bob.profile().set_fault(Some(StorageFault::Full));
    let stored = bob.profile().stored();
    take_remedy(&mut bob, "Use the relay’s game");
    assert_eq!(bob.app.session().storage_fault(), Some(StorageFault::Full));
    assert_eq!(bob.profile().stored(), stored, "the longer game is not given up until it is safe");
    bob.profile().set_fault(None);
    take_remedy(&mut bob, "Use the relay’s game");
    assert_eq!((&*bob.moves(), bob.beside("#/games").list(Shelf::Unfinished).len()), ("", 1));

    take_remedy(&mut ann, "New room from my copy");
    assert_ne!(ann.address(), bob.address());
    bob.visit(ann.address());
    restored.serve(&mut [&mut ann, &mut bob]);
    assert!(Lobby::of(ann.room()).unwrap().rules.text().ends_with("1 move played"));
    bob.intend(Intent::Join("Bob".into()));
    restored.serve(&mut [&mut ann, &mut bob]);
    bob.tap("c1-e5");
    restored.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(ann.moves(), "o1-m5,c1-e5");
}

#[test]
fn after_a_lost_database_the_game_goes_on_from_this_devices_copy() {
    let mut ann = Tab::at("#/room/new?seats=human,friend&moves=o1-m5");
    Relay::default().serve(&mut [&mut ann]);
    ann.drop_socket();
    Relay::default().serve(&mut [&mut ann]);
    assert_eq!(Interruption::of(ann.room()).unwrap().headline.text(), "The relay no longer has this room");
    take_remedy(&mut ann, "Play on this device");
    ann.tap("c1-e5");
    assert_eq!((&*ann.moves(), ann.pending.socket.is_some()), ("o1-m5,c1-e5", false));
}

#[test]
fn with_storage_blocked_a_room_plays_and_knows_that_it_is_not_saved() {
    let (mut relay, profile) = (Relay::default(), Profile::default());
    profile.set_fault(Some(StorageFault::Blocked));
    let mut ann = Tab::open(&profile, "#/room/new?seats=human,friend");
    let mut bob = Tab::at(ann.address());
    relay.serve(&mut [&mut ann, &mut bob]);
    bob.intend(Intent::Join("Bob".into()));
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(ann.app.session().storage_fault(), Some(StorageFault::Blocked));
    assert_eq!([bob.moves(), bob.headline()], ["o1-m5", "Your turn"]);
}
