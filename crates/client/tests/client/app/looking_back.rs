//! Seeing a past position, which must change nothing.

use sternhalma_client::{
    play::Input,
    view::{Narrator, Status, players::panels, report, rounds},
};

use super::{Relay, Tab};
use crate::{SHORTEST_WIN, Words, game_of, hole};

fn has_marble(tab: &Tab, name: &str) -> bool {
    tab.scene().marbles.iter().any(|marble| marble.hole == hole(name))
}

#[test]
fn a_past_move_is_shown_and_neither_the_game_nor_its_save_changes() {
    let mut tab = Tab::in_game("seats=human,human&moves=o1-m5,c1-e5,o3-m9");
    let (game, address) = (tab.game().clone(), tab.address().to_owned());
    tab.play(Input::LookAt(rounds(&game)[0].moves[0].count));
    assert_eq!(tab.app.session().shown_position(), game_of("seats=human,human&moves=o1-m5").position());
    assert!(has_marble(&tab, "m5") && !has_marble(&tab, "e5") && tab.scene().pickable.is_empty());
    assert_eq!((tab.game(), tab.address()), (&game, &*address));
    tab.reload();
    assert_eq!((tab.game(), tab.app.session().is_looking_back()), (&game, false));
}

#[test]
fn the_last_move_or_a_tap_on_the_board_returns_to_the_game_and_moves_nothing() {
    let ways: [fn(&mut Tab); 2] = [|tab| tab.play(Input::LookAt(2)), |tab| tab.tap("o3")];
    for come_back in ways {
        let mut tab = Tab::in_game("seats=human,human&moves=o1-m5,c1-e5");
        tab.play(Input::LookAt(0));
        come_back(&mut tab);
        assert!(!tab.app.session().is_looking_back() && has_marble(&tab, "e5") && tab.scene().picked.is_none());
    }
}

#[test]
fn a_room_plays_on_behind_a_past_position() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&moves=o1-m5");
    ann.play(Input::LookAt(0));
    bob.tap("c1-e5");
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((ann.app.session().cursor(), &*ann.moves(), &*ann.headline()), (0, "o1-m5,c1-e5", "Looking back"));
    assert_eq!(Status::of(ann.app.session()).turn.text(), "Your turn");
    assert!(!has_marble(&ann, "e5") && has_marble(&bob, "e5"));
    ann.play(Input::LookAt(usize::MAX));
    assert!(has_marble(&ann, "e5"));
}

#[test]
fn the_race_runs_from_nothing_to_the_whole_way_and_the_next_player_is_marked() {
    let race = |query: &str| {
        Vec::from_iter(panels(Tab::in_game(query).app.session()).iter().map(|panel| (panel.covered, panel.is_next)))
    };
    assert_eq!(race("seats=human,human"), [(0, false); 2]);
    // Two rows of the 120 that ten marbles must cross.
    assert_eq!(race("seats=human,human,human&moves=o1-m5"), [(1, false), (0, false), (0, true)]);
    assert_eq!(race(&format!("seats=human,human&moves={SHORTEST_WIN}"))[0].0, 100);
}

#[test]
fn the_panels_and_a_screen_reader_tell_of_the_position_that_is_showing() {
    let (mut tab, mut narrator) = (Tab::in_game("seats=human,human&moves=o1-m5,c1-e5"), Narrator::default());
    let mut heard = |tab: &Tab| Vec::from_iter(narrator.follow(tab.app.session()).sentences.iter().map(Words::text));
    heard(&tab);
    tab.play(Input::LookAt(0));
    assert_eq!(heard(&tab), ["Looking back.", "The start."]);
    assert_eq!(panels(tab.app.session())[0].covered, 0);
    assert_eq!(report::marbles(tab.app.session()), report::marbles(Tab::in_game("seats=human,human").app.session()));
    tab.play(Input::LookAt(2));
    assert_eq!(heard(&tab), ["Red’s turn."]);
}
