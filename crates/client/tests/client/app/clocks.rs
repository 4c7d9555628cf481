//! Live rooms with a clock.

use sternhalma_client::{
    formats::{LinkError, Pace, Page},
    room::{self, Intent},
    view::{
        Narrator, SoundCue,
        room::{Countdown, Prompt},
        rounds_in_play,
    },
};

use super::{Relay, Tab};
use crate::{Words, texts};

fn shown(tab: &Tab) -> String {
    Countdown::of(tab.room()).map(|clock| clock.time).text()
}

/// Ann has moved, and Bob's 30 seconds have just begun.
fn running() -> (Relay, Tab, Tab) {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann&clock=30");
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut bob]);
    (relay, ann, bob)
}

/// The mover's time runs out, and the other page moves for them.
fn time_out(relay: &mut Relay, other: &mut Tab, mover: &mut Tab) {
    relay.pass_ms(30_000, &mut [other, mover]);
    assert!(other.think());
    relay.serve(&mut [other, mover]);
}

fn marks(tab: &Tab) -> Vec<bool> {
    rounds_in_play(tab.app.session())
        .into_iter()
        .flat_map(|round| round.moves)
        .map(|listed| listed.is_by_stand_in)
        .collect()
}

#[test]
fn a_link_names_one_of_the_clocks_or_is_refused() {
    let pace = |fields: &str| match Page::parse(&format!("#/room/new?seats=human,friend{fields}")) {
        Page::NewRoom(_, pace) => Ok(pace),
        Page::Broken(cause) => Err(cause),
        page => panic!("{page:?}"),
    };
    let read = ["", "&clock=15", "&clock=60s.", "&clock=3D", "&pace=slow", "&pace=slow&clock=7d"]
        .map(|fields| pace(fields).unwrap());
    assert_eq!(read, [Pace::Live, Pace::Seconds(15), Pace::Seconds(60), Pace::Days(3), Pace::Slow, Pace::Days(7)]);
    for fields in ["&clock=45", "&clock=2d", "&clock=3ds", "&pace=fast"] {
        assert!(matches!(pace(fields), Err(LinkError::Pace(_))), "{fields}");
    }
    assert_eq!(pace("&clock=30&pace=slow"), Err(LinkError::ClockAgainstPace));
}

#[test]
fn only_a_room_with_a_pace_needs_version_2() {
    for (fields, setup) in
        [("", "room=1&seats"), ("&clock=30", "room=2&clock=30&seats"), ("&pace=slow", "room=2&pace=slow&seats")]
    {
        let tab = Tab::at(&format!("#/room/new?seats=human,friend{fields}"));
        assert!(format!("{:?}", tab.room().drafts()).contains(setup), "{fields}");
    }
}

#[test]
fn it_starts_once_every_seat_is_taken_and_the_first_move_is_made() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&clock=15");
    relay.pass_ms(100_000, &mut [&mut ann, &mut bob]);
    assert_eq!((shown(&ann).as_str(), ann.think()), ("15 s", false));

    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend,friend&clock=15");
    ann.tap("o1-m5");
    relay.pass_ms(100_000, &mut [&mut ann, &mut bob]);
    let mut cat = Tab::at(ann.address());
    relay.pass_ms(100_000, &mut [&mut ann, &mut bob, &mut cat]);
    assert_eq!((shown(&ann).as_str(), ann.think()), ("15 s", false));
    cat.intend(Intent::Join("Cat".into()));
    relay.serve(&mut [&mut ann, &mut bob, &mut cat]);
    relay.pass_ms(4_000, &mut [&mut ann, &mut bob, &mut cat]);
    assert_eq!([&ann, &bob, &cat].map(shown), ["11 s"; 3]);
}

#[test]
fn devices_whose_clocks_are_hours_apart_show_the_same() {
    let (mut relay, mut ann, mut bob) = running();
    relay.pass_ms(7_000, &mut [&mut ann, &mut bob]);
    bob.profile().pass_ms(5 * 3_600_000);
    bob.reload();
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!([&ann, &bob].map(shown), ["23 s"; 2]);
}

#[test]
fn the_mover_is_warned_once_in_speech_and_sound() {
    let ((mut relay, mut ann, mut bob), mut narrator) = (running(), Narrator::default());
    narrator.follow(bob.app.session());
    let mut heard = Vec::new();
    for second in 1..30 {
        relay.pass_ms(1_000, &mut [&mut ann, &mut bob]);
        let narration = narrator.follow(bob.app.session());
        heard.extend(narration.sound.map(|sound| (second, sound, texts(&narration.sentences))));
        assert_eq!(narration.sentences.is_empty(), second != 20);
        assert_eq!(Countdown::of(ann.room()).unwrap().is_low, second >= 20);
    }
    assert_eq!(heard, [(20, SoundCue::ShortOfTime, vec!["Less than 10 seconds left for your move.".to_owned()])]);
    assert_eq!(ann.detail(), "");
}

#[test]
fn a_weak_computer_moves_when_time_is_up_and_the_move_is_marked() {
    let (mut relay, mut ann, mut bob) = running();
    relay.pass_ms(29_000, &mut [&mut ann, &mut bob]);
    assert!(ann.pending.question.is_none());
    relay.pass_ms(1_000, &mut [&mut ann, &mut bob]);
    assert_eq!((ann.headline().as_str(), ann.pending.question.unwrap().2.to_string().as_str()), ("Time is up", "easy"));
    ann.think();
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!([&ann, &bob].map(marks), [[false, true]; 2]);
    assert_eq!([bob.detail(), shown(&bob)], ["Time ran out, so a computer moved for you.", "30 s"]);
}

#[test]
fn a_timeout_that_the_relays_times_do_not_bear_out_is_skipped_by_every_page() {
    let (mut relay, mut ann, mut bob) = running();
    relay.pass_ms(29_999, &mut [&mut ann, &mut bob]);
    relay.forge(&ann, "timeout c1-e5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!([ann.moves(), bob.moves()], ["o1-m5"; 2]);
}

#[test]
fn a_device_whose_clock_jumps_claims_once_in_vain_and_is_put_right() {
    let (mut relay, mut ann, mut bob) = running();
    ann.pass_ms(3_600_000);
    assert!(ann.think());
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((ann.moves().as_str(), shown(&ann).as_str(), ann.think()), ("o1-m5", "30 s", false));
}

#[test]
fn of_a_late_move_and_its_timeout_the_first_in_the_log_counts() {
    for is_move_first in [true, false] {
        let (mut relay, mut ann, mut bob) = running();
        relay.pass_ms(31_000, &mut [&mut ann, &mut bob]);
        ann.think();
        bob.tap("d1-e5");
        if is_move_first {
            relay.serve(&mut [&mut bob, &mut ann]);
        } else {
            relay.serve(&mut [&mut ann, &mut bob]);
        }
        assert_eq!((marks(&ann), ann.moves()), (vec![false, !is_move_first], bob.moves()));
        assert!(ann.room().drafts().is_empty() && bob.room().drafts().is_empty());
    }
}

#[test]
fn after_three_in_a_row_the_seat_is_lent_until_its_player_is_back() {
    let (mut relay, mut ann, mut bob) = running();
    // His own move after the second starts the count again.
    for is_late in [true, true, false, true, true, true] {
        assert_eq!(bob.headline(), "Your turn");
        if is_late {
            time_out(&mut relay, &mut ann, &mut bob);
        } else {
            bob.play_well();
            relay.serve(&mut [&mut ann, &mut bob]);
        }
        ann.play_well();
        relay.serve(&mut [&mut ann, &mut bob]);
    }
    assert!(bob.detail().starts_with("Your time ran out three times") && ann.think());
    relay.serve(&mut [&mut ann, &mut bob]);
    bob.tell_room(room::Input::Idle(false));
    ann.play_well();
    relay.serve(&mut [&mut bob, &mut ann]);
    assert_eq!((bob.headline().as_str(), shown(&bob).as_str(), ann.think()), ("Your turn", "30 s", false));
}

#[test]
fn a_pause_needs_everyone_and_keeps_the_time_that_was_left() {
    let (mut relay, mut ann, mut bob) = running();
    bob.intend(Intent::Pause);
    bob.tap("c1-e5");
    relay.serve(&mut [&mut ann, &mut bob]);
    relay.pass_ms(12_000, &mut [&mut ann, &mut bob]);
    assert_eq!([Prompt::offer(ann.room()).unwrap().text.text(), shown(&bob)], ["Bob asks to pause the clock.", "18 s"]);
    ann.intend(Intent::Agree);
    relay.serve(&mut [&mut ann, &mut bob]);
    relay.pass_ms(600_000, &mut [&mut ann, &mut bob]);
    assert_eq!([shown(&bob), bob.detail()], ["18 s", "The clock is paused."]);
    bob.intend(Intent::Resume);
    relay.serve(&mut [&mut ann, &mut bob]);
    relay.pass_ms(3_000, &mut [&mut ann, &mut bob]);
    assert_eq!([shown(&ann), ann.detail()], ["15 s", "Bob started the clock again."]);
}

#[test]
fn a_takeback_starts_the_time_afresh_and_a_question_does_not_stop_it() {
    let (mut relay, mut ann, mut bob) = running();
    ann.intend(Intent::Takeback);
    relay.serve(&mut [&mut ann, &mut bob]);
    relay.pass_ms(25_000, &mut [&mut ann, &mut bob]);
    assert_eq!(shown(&ann), "5 s");
    bob.intend(Intent::Agree);
    relay.serve(&mut [&mut ann, &mut bob]);
    relay.pass_ms(6_000, &mut [&mut ann, &mut bob]);
    assert_eq!([ann.headline(), shown(&ann)], ["Your turn", "24 s"]);
}

#[test]
fn time_with_the_relay_down_is_not_charged() {
    let (mut relay, mut ann, mut bob) = running();
    relay.pass_ms(5_000, &mut [&mut ann, &mut bob]);
    for tab in [&mut ann, &mut bob] {
        tab.drop_socket();
        tab.pass_ms(600_000);
        assert_eq!((shown(tab).as_str(), tab.think()), ("", false));
    }
    relay.now.unix_ms += 600_000;
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!([&ann, &bob].map(shown), ["25 s"; 2]);
}

#[test]
fn a_stored_copy_replays_its_timeouts_with_no_relay() {
    let (mut relay, mut ann, mut bob) = running();
    time_out(&mut relay, &mut ann, &mut bob);
    bob.reload();
    assert_eq!((bob.moves(), marks(&bob)), (ann.moves(), vec![false, true]));
}
