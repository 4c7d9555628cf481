//! From the first screen to the result, with the real engine.

use sternhalma_ai::Strength;
use sternhalma_client::{
    app::{Destination, Shelf},
    formats::Door,
    play,
    view::{Verdict, players::panels, rounds},
};
use sternhalma_rules::{Players, Position, Seat};

use super::Tab;
use crate::{Words, hole};

fn play_to_the_end(tab: &mut Tab) -> Verdict {
    while !tab.game().is_over() {
        let before = *tab.game().position();
        if !tab.think() {
            tab.play_well();
        }
        assert_ne!(*tab.game().position(), before);
    }
    Verdict::of(tab.game()).unwrap()
}

#[test]
fn one_tap_starts_a_game_against_the_computer_which_is_played_to_its_result() {
    let mut tab = Tab::at("");
    tab.go(Destination::NewGame(Door::Computer));
    let verdict = play_to_the_end(&mut tab);
    assert!(tab.game().position().outcome().unwrap().is_winner(Seat::FIRST));
    assert_eq!([verdict.headline.text(), verdict.standings[0].player.text()], ["You win!", "Red"]);
    let listed: usize = rounds(tab.game()).iter().map(|round| round.moves.len()).sum();
    assert_eq!(listed, tab.game().position().turns_played());

    tab.go(Destination::Rematch);
    assert_eq!((*tab.game().position(), Verdict::of(tab.game())), (Position::start(Players::Two), None));
    assert_eq!(tab.list(Shelf::Finished)[0].facts.text(), "You win!");
    assert_eq!(tab.record(Strength::Easy), (1, 0));
}

#[test]
fn two_people_play_a_hot_seat_game_to_its_result() {
    let mut tab = Tab::at("");
    tab.change_settings(|settings| {
        let seating = &mut settings.doors[Door::Device];
        seating.set_name(0, "Ada");
        seating.set_name(1, "<b>Bo</b>");
        seating.starter = Some(1);
    });
    tab.go(Destination::NewGame(Door::Device));
    assert_eq!(tab.headline(), "<b>Bo</b>’s turn");
    let headline = play_to_the_end(&mut tab).headline.text();
    let has_starter_won = tab.game().position().outcome().unwrap().is_winner(Seat::FIRST);
    assert_eq!(headline, if has_starter_won { "<b>Bo</b> wins" } else { "Ada wins" });
}

#[test]
fn three_computers_finish_a_game_on_their_own_and_can_be_paused() {
    let mut tab = Tab::in_game("seats=medium,easy,medium");
    for _ in 0..4 {
        tab.think();
    }
    tab.play(play::Input::Pause);
    tab.think();
    assert_eq!((&*tab.headline(), tab.game().position().turns_played()), ("Paused", 4));
    tab.play(play::Input::Resume);
    while tab.think() {}
    assert!(Verdict::of(tab.game()).unwrap().headline.text().ends_with(" wins"));
}

#[test]
fn any_number_of_players_start_from_the_settings_and_a_round_is_played() {
    for players in [Players::Two, Players::Three, Players::Four, Players::Six] {
        let mut tab = Tab::at("");
        tab.change_settings(|settings| {
            settings.doors[Door::Computer].set_players(players);
            settings.doors[Door::Computer].set_level(Strength::Hard);
        });
        tab.go(Destination::NewGame(Door::Computer));
        assert_eq!(*tab.game().position(), Position::start(players));
        assert_eq!((tab.scene().holes.len(), panels(tab.app.session()).len()), (121, players.count()));

        tab.tap("o1-m5");
        while tab.think() {}
        let listed = rounds(tab.game()).remove(0).moves;
        assert_eq!((listed.len(), &*tab.headline()), (players.count(), "Your turn"));
        let end = listed
            .iter()
            .fold(Position::start(players), |at, listed| at.after(&listed.route.to_move().into()).unwrap());
        assert_eq!(*tab.game().position(), end);
    }
}

#[test]
fn a_computer_can_start_and_the_lone_person_still_sits_at_the_bottom() {
    let mut tab = Tab::at("");
    tab.change_settings(|settings| settings.doors[Door::Computer].starter = Some(1));
    tab.go(Destination::NewGame(Door::Computer));
    tab.think();
    assert_eq!((&*tab.headline(), hole("a1").turned(tab.scene().turning)), ("Your turn", hole("q1")));
    tab.tap("c1-e5");
    assert!(tab.moves().ends_with(",c1-e5"));
}

#[test]
fn house_rules_are_remembered_and_played_by() {
    let mut tab = Tab::at("");
    tab.change_settings(|settings| settings.set_rules("long-jumps,no-resting".parse().unwrap()));
    tab.reload();
    tab.go(Destination::NewGame(Door::Device));
    tab.tap("n1-m5-d1-e5-m5-m4");
    assert_eq!(tab.detail(), "No resting: a move may not end in that point.");
    tab.tap("m5-l5-e5-f5-n2-j3");
    assert_eq!(rounds(tab.game())[2].moves[0].route.to_move().to_string(), "n2-j3");
    tab.reload();
    assert_eq!(tab.game().position().setup().rules().to_string(), "long-jumps,no-resting");
}
