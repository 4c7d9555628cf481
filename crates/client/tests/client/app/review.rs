//! A review, and the engine that works for it.

use sternhalma_client::{app::Input, formats::link, learn::ReviewInput, view::review::Graph};
use sternhalma_rules::Seat;

use super::Tab;
use crate::{Words, engine};

#[test]
fn a_whole_game_is_analysed_and_its_winner_is_found_to_have_led() {
    let mut tab = Tab::in_game("seats=human,hard&moves=n4-m8,d1-e6,m8-n4");
    while !tab.game().is_over() {
        if !tab.think() {
            tab.play_well();
        }
    }
    let winner = if tab.game().position().outcome().unwrap().is_winner(Seat::FIRST) { "You" } else { "Blue" };
    let moves = tab.game().history().turns().len();
    tab.visit(&link::review(tab.game()));
    while let Some(request) = tab.pending.analysis {
        tab.send(Input::Review(ReviewInput::Answer(Ok(engine::analyse(request)))));
    }

    let review = tab.app.review().unwrap();
    let (summary, worst) = (Graph::of(review).unwrap().summary.text(), review.mistakes().remove(0));
    assert!(summary.starts_with(&format!("{winner} led from turn")), "{summary}");
    assert_eq!((review.progress(), worst.round, &*worst.played.to_string()), ((moves, moves), 2, "m8-n4"));
}

#[test]
fn the_engine_stops_when_the_review_is_cancelled_or_left() {
    let mut tab = Tab::at("#/review?seats=human,hard&moves=n4-m8");
    tab.send(Input::Review(ReviewInput::Cancel));
    assert_eq!(tab.pending.analysis, None);
    tab.send(Input::Review(ReviewInput::Resume));
    assert_eq!(tab.pending.analysis.unwrap().played.to_string(), "n4-m8");
    tab.visit("#/rules");
    assert_eq!(tab.pending.analysis, None);
}
