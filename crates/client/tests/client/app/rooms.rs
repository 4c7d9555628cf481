//! Rooms among the app's other pages.

use sternhalma_client::{
    app::{Destination, Input, Shelf},
    formats::Door,
    play,
    room::Intent,
    view::{Verdict, rounds},
};
use sternhalma_rules::Seat;

use super::{Relay, Tab};
use crate::{Words, name};

#[test]
fn two_devices_play_to_the_result_through_a_reload_and_dropped_sockets() {
    let (mut relay, ann, bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let [mut mover, mut other] = [ann, bob];
    let mut turn = 0;
    while !mover.game().is_over() {
        assert_eq!(mover.headline(), "Your turn");
        mover.play_well();
        match turn {
            4 => mover.reload(),
            9 => mover.drop_socket(),
            14 => other.drop_socket(),
            _ => {}
        }
        relay.serve(&mut [&mut mover, &mut other]);
        turn += 1;
        assert_eq!((mover.game().position().turns_played(), mover.moves()), (turn, other.moves()));
        (mover, other) = (other, mover);
    }

    let [ann, bob] = if turn % 2 == 0 { [mover, other] } else { [other, mover] };
    let has_ann_won = ann.game().position().outcome().unwrap().is_winner(Seat::FIRST);
    let told = [&ann, &bob].map(|tab| Verdict::of(tab.game()).unwrap().headline.text());
    assert_eq!(told, if has_ann_won { ["You win!", "Ann wins"] } else { ["Bob wins", "You win!"] });
    assert_eq!(rounds(bob.game()).iter().map(|round| round.moves.len()).sum::<usize>(), turn);
}

#[test]
fn a_room_waits_behind_the_rules_page_and_in_my_games() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=friend,human&name2=Ann");
    let link = ann.address().to_owned();
    ann.visit("#/rules");
    ann.reload();
    bob.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(ann.title(), "● Your turn · Chinese Checkers");
    ann.go(Destination::OpenGame);
    assert_eq!(ann.address(), link);

    ann.leave();
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(bob.headline(), "Ann is away");
    let row = ann.list(Shelf::Rooms).remove(0);
    assert_eq!([row.action.text(), row.players.text()], ["Continue", "Bob, Ann"]);
    ann.go(Destination::Saved(row.id));
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((ann.address(), &*bob.headline()), (&*link, "Ann’s turn"));
}

#[test]
fn reopening_the_site_goes_back_into_the_room() {
    let (_, ann, _) = Relay::with_friends("seats=human,friend&moves=o1-m5");
    let reopened = ann.beside("");
    assert_eq!((reopened.address(), &*reopened.moves()), (ann.address(), "o1-m5"));
}

#[test]
fn the_hosts_name_is_kept_for_the_next_room() {
    let (mut relay, mut ann) = (Relay::default(), Tab::at(""));
    ann.go(Destination::NewGame(Door::Friends));
    relay.serve(&mut [&mut ann]);
    ann.send(Input::Rename(0, "Ann".into()));
    relay.serve(&mut [&mut ann]);
    assert_eq!(name(&ann.game().lineup()[Seat::FIRST]), "Ann");
    assert_eq!(name(ann.beside("#/").app.settings().doors[Door::Friends].player(0)), "Ann");
}

#[test]
fn a_guests_name_is_kept_for_a_room_of_their_own() {
    let (mut relay, mut ann) = (Relay::default(), Tab::at("#/room/new?seats=human,friend"));
    let mut bob = Tab::at(ann.address());
    relay.serve(&mut [&mut ann, &mut bob]);
    bob.send(Input::Join("Bob".into()));
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(ann.game().lineup().iter().map(|(_, player)| name(player)).collect::<Vec<_>>(), ["Red", "Bob"]);
    assert_eq!(name(bob.beside("#/").app.settings().doors[Door::Friends].player(0)), "Bob");
}

#[test]
fn a_hint_in_a_room_marks_the_game_in_the_others_list() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&moves=o1-m5");
    ann.intend(Intent::AllowHints(true));
    relay.serve(&mut [&mut ann, &mut bob]);
    bob.play(play::Input::Hint);
    bob.think();
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((bob.scene().hint.is_empty(), ann.scene().hint.is_empty()), (false, true));
    assert_eq!(ann.list(Shelf::Rooms)[0].facts.text(), "Bob’s turn · Turn 1 · with hints");
}

#[test]
fn a_rooms_house_rules_hold_for_its_players() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&rules=no-resting&moves=n1-m5");
    bob.tap("d1-e5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(ann.headline(), "Your turn");
    ann.tap("m5-m4");
    assert_eq!(ann.detail(), "No resting: a move may not end in that point.");
}
