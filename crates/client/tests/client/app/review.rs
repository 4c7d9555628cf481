//! A review, and the engine that works for it.

use sternhalma_client::{
    app::{Destination, Input},
    formats::link,
    learn::ReviewInput,
    view::race_graph::Graph,
};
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
    let (summary, worst) = (Graph::of(review).unwrap().summary.text(), review.costliest().remove(0));
    assert!(summary.starts_with(&format!("{winner} led from turn")), "{summary}");
    assert_eq!((review.progress(), worst.round, &*worst.played.to_string()), ((moves, moves), 2, "m8-n4"));
}

#[test]
fn an_analysis_is_kept_and_what_is_damaged_in_it_is_worked_out_again() {
    let mut tab = Tab::at("#/review?seats=human,hard&moves=n4-m8,d1-e6,m8-n4");
    while let Some(request) = tab.pending.analysis {
        tab.send(Input::Review(ReviewInput::Answer(Ok(engine::analyse(request)))));
    }
    let (mistakes, graph) = tab.app.review().map(|review| (review.mistakes(), Graph::of(review))).unwrap();
    tab.reload();
    let review = tab.app.review().unwrap();
    assert_eq!((tab.pending.analysis, review.mistakes(), Graph::of(review)), (None, mistakes.clone(), graph));

    let better = mistakes.last().unwrap().better.to_move().to_string();
    let kept = &tab.profile().stored()["sternhalma.reviews"];
    let (before, after) = kept.split_at(kept.rfind(&format!("[\"{better}\",")).unwrap());
    tab.profile().put("sternhalma.reviews", &[before, &after.replacen(&better, "a1-q1", 1)].concat());
    tab.reload();
    assert_eq!(tab.pending.analysis.unwrap().played.to_string(), "m8-n4");
}

#[test]
fn the_better_line_plays_itself_and_opens_on_the_analysis_board() {
    let mut tab = Tab::at("#/review?seats=human,hard&moves=n4-m8,d1-e6,m8-n4");
    while let Some(request) = tab.pending.analysis {
        tab.send(Input::Review(ReviewInput::Answer(Ok(engine::analyse(request)))));
    }
    tab.send(Input::Review(ReviewInput::Watch(2)));
    assert_eq!(tab.study_view().scene.alternatives, [crate::holes("m8-n4")]);
    tab.wait();
    assert!(tab.remark().starts_with("The better line. 5 of 5: You "), "{}", tab.remark());
    let position = tab.study_view().position;
    tab.go(Destination::Link(tab.app.review().unwrap().analysis_link()));
    assert_eq!((tab.app.analysis().unwrap().cursor(), tab.study_view().position), (7, position));
    tab.travel(-1);
    assert_eq!(tab.app.review().unwrap().cursor(), 2);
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
