//! The other ways in which a turn or a game ends.

use sternhalma_client::{
    play,
    view::{Verdict, room::Prompt, rounds, score},
};

use super::{Relay, Tab};
use crate::{BLOCKED, CLOSE, SEALED, Words, scores, standings};

#[test]
fn a_forced_pass_is_announced_and_listed() {
    let mut tab = Tab::in_game(&format!("seats=human,human,human&position={BLOCKED} 2"));
    tab.tap("e10-e9");
    assert_eq!(tab.detail(), "Red had no move and passed.");
    let listed = rounds(tab.game()).into_iter().flat_map(|round| round.moves);
    assert_eq!(Vec::from_iter(listed.map(|listed| listed.route.to_string())), ["e10-e9", "pass"]);
}

#[test]
fn a_move_that_leaves_only_a_sealed_hole_wins_under_its_house_rule() {
    let mut tab = Tab::in_game(&format!("seats=human,human&rules=sealed-holes&position={SEALED} 0"));
    tab.tap("e5-d1");
    assert!(Verdict::of(tab.game()).unwrap().reason.text().contains("filled or sealed"));
}

#[test]
fn the_rest_play_on_for_places_through_a_reload_with_a_computer_among_them() {
    let mut tab = Tab::in_game(&format!("seats=human,human,easy,human&position={CLOSE} 0"));
    tab.tap("e5-d1");
    tab.play(play::Input::PlayOn);
    tab.reload();
    assert_eq!(tab.detail(), "Red finished 1st. The rest play for places.");
    tab.tap("h9-h8");
    tab.think();
    assert_eq!(scores(tab.app.session()), ["1st", "9/10", "2nd", "9/10"]);
    tab.tap("m13-m12-h8-h9-m12-m13-h9-h10");
    assert_eq!(standings(tab.game()), "1 Red, 2 Yellow, 3 Blue, 4 Green");
}

#[test]
fn in_a_room_those_still_racing_agree_to_play_on() {
    let (mut relay, mut ann, mut bob) =
        Relay::with_friends(&format!("seats=human,friend,easy,easy&name1=Ann&position={CLOSE} 0"));
    ann.tap("e5-d1");
    relay.serve(&mut [&mut ann, &mut bob]);
    ann.play(play::Input::PlayOn);
    relay.serve(&mut [&mut ann, &mut bob]);
    let offer = Prompt::offer(bob.room()).unwrap();
    assert_eq!(offer.text.text(), "Ann asks to play on for places.");
    bob.intend(offer.answers[1].1.clone());
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(Verdict::of(bob.game()), None);

    bob.tap("h9-h10");
    relay.serve(&mut [&mut ann, &mut bob]);
    ann.think();
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!([standings(ann.game()), standings(bob.game())], ["1 Ann, 2 Bob, 3 Yellow, 4 Green"; 2]);
    assert!(score(bob.game()).text().starts_with("Games won: Ann\u{a0}1, Bob\u{a0}0"));
}
