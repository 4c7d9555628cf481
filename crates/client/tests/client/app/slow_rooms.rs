//! Rooms that are played over days, and patience in live ones.

use sternhalma_client::{
    room::{self, Intent, Reseating},
    view::{
        library::under_way,
        room::{Countdown, Lobby, Prompt},
        rounds_in_play,
    },
};
use sternhalma_protocol::Notice;

use super::{Relay, Tab};
use crate::Words;

const HOUR: u64 = 3_600_000;

fn offers_to_lend(tab: &Tab) -> [bool; 2] {
    let choices = Lobby::of(tab.room()).unwrap().chairs.into_iter().flat_map(|chair| chair.choices);
    [Prompt::absence(tab.room()).is_some(), choices.into_iter().any(|(_, change)| change == Reseating::Lend)]
}

#[test]
fn a_slow_room_tells_when_the_last_move_was_and_lends_no_seat_for_a_week() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Anna&pace=slow");
    ann.tap("o1-m5");
    assert_eq!(ann.detail(), "Keep this page open for a moment.");
    relay.serve(&mut [&mut ann]);
    assert_eq!([ann.headline(), ann.detail()], ["Bob’s turn", "You moved just now. You can close this page."]);
    relay.pass_ms(6 * HOUR + 5, &mut [&mut ann]);
    bob.reload();
    relay.serve(&mut [&mut bob]);
    assert_eq!(bob.detail(), "Anna moved 6 hours ago.");
    relay.pass_ms(7 * 24 * HOUR - 7 * HOUR, &mut [&mut ann]);
    assert_eq!(offers_to_lend(&ann), [false; 2]);
    relay.pass_ms(HOUR, &mut [&mut ann]);
    assert_eq!(offers_to_lend(&ann), [true; 2]);
}

#[test]
fn the_first_screen_calls_for_a_page_when_someones_days_are_up() {
    let (mut relay, mut ann, _) = Relay::with_friends("seats=human,friend&clock=3d");
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann]);
    relay.pass_ms(19 * HOUR, &mut [&mut ann]);
    assert_eq!((Countdown::of(ann.room()).unwrap().time.text().as_str(), offers_to_lend(&ann)), ("53 h", [false; 2]));
    ann.leave();
    relay.serve(&mut [&mut ann]);
    assert_eq!(under_way(ann.app.library().unwrap())[0].state.text(), "Bob’s turn · 53 h");
    relay.pass_ms(53 * HOUR, &mut [&mut ann]);
    assert_eq!(under_way(ann.app.library().unwrap())[0].state.text(), "Time is up");
    ann.continue_latest();
    relay.serve(&mut [&mut ann]);
    assert!(ann.think());
    relay.serve(&mut [&mut ann]);
    assert_eq!(ann.headline(), "Your turn");
}

#[test]
fn computers_go_on_when_each_person_opens_the_room_only_for_their_own_move() {
    let (mut relay, ann, bob) = Relay::with_friends("seats=human,easy,friend,easy&pace=slow");
    let [mut mover, mut other] = [ann, bob];
    mover.leave();
    other.leave();
    for round in 0..6 {
        relay.woken.clear();
        relay.serve(&mut [&mut mover, &mut other]);
        assert_eq!([mover.app.waiting_rooms(), other.app.waiting_rooms()], [1, 0]);
        mover.continue_latest();
        relay.serve(&mut [&mut mover]);
        // The last page was closed before its computer had moved.
        if round % 3 == 2 {
            mover.think();
            relay.serve(&mut [&mut mover]);
        }
        mover.play_well();
        relay.serve(&mut [&mut mover]);
        assert_eq!(mover.detail(), "Keep this page open for a moment.");
        if round % 3 != 1 {
            mover.think();
            relay.serve(&mut [&mut mover]);
            assert!(mover.detail().ends_with("You can close this page."));
        }
        assert_eq!(relay.woken, [(if round % 2 == 0 { 2 } else { 0 }, Notice::Turn)]);
        mover.leave();
        (mover, other) = (other, mover);
    }
    mover.continue_latest();
    relay.serve(&mut [&mut mover]);
    assert_eq!(mover.game().position().turns_played(), 12);
}

#[test]
fn wait_is_remembered_and_a_lent_seats_moves_are_marked() {
    let (mut relay, mut ann, _) = Relay::with_friends("seats=human,friend,easy");
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann]);
    assert_eq!(offers_to_lend(&ann), [true; 2]);
    ann.tell_room(room::Input::Wait);
    ann.reload();
    relay.serve(&mut [&mut ann]);
    assert_eq!(offers_to_lend(&ann), [false, true]);

    ann.intend(Intent::Reseat(1, Reseating::Lend));
    for _ in 0..3 {
        ann.think();
        relay.serve(&mut [&mut ann]);
    }
    let round = rounds_in_play(ann.app.session()).remove(0);
    assert_eq!(Vec::from_iter(round.moves.iter().map(|listed| listed.is_by_stand_in)), [false, true, false]);
}

#[test]
fn whoever_asked_on_their_own_turn_is_woken_by_the_answer() {
    for answer in [Intent::Agree, Intent::Decline] {
        let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&clock=1d&moves=o1-m5,c1-e5");
        ann.intend(Intent::Takeback);
        relay.serve(&mut [&mut ann, &mut bob]);
        bob.intend(answer);
        relay.serve(&mut [&mut bob]);
        assert_eq!(relay.woken[1..], [(1, Notice::Asked), (0, Notice::Turn)]);
    }
}
