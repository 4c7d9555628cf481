use std::time::Duration;

use sternhalma_ai::{Limits, appraise, moves_to_go};
use sternhalma_app::session::{Input, Inquiry, Mood, Page, Review, ReviewInput, Topic};
use sternhalma_worker::Answer;

use crate::{CLOSE, holes, table};

/// Red's second and third moves go to and fro.
const GAME: &str = "seats=human,hard&moves=n4-m8,d1-e6,m8-n4,b1-f6,n4-m8,c3-g5,p2-l7";

fn answer(Inquiry { id, position, played, .. }: Inquiry) -> ReviewInput {
    let appraisal = appraise(&position, played, Limits::nodes(20_000), &|| Duration::ZERO).unwrap();
    let after = position.after(&played.into()).unwrap();
    let to_go = after.players().seats().map(|seat| (100.0 * moves_to_go(&after, seat)) as u32).collect();
    ReviewInput::Answer(Ok(Answer {
        id,
        play: appraisal.best.to_string(),
        nodes: 0,
        cost: (100.0 * appraisal.cost) as u32,
        to_go,
    }))
}

fn analyse(review: &mut Review) {
    while let Some(inquiry) = review.inquiry() {
        review.update(answer(inquiry));
    }
}

fn analysed(query: &str) -> Review {
    let mut review = Review::new(table(query));
    analyse(&mut review);
    review
}

#[test]
fn a_review_has_a_link_that_keeps_a_rooms_seats() {
    let Page::Study(Topic::Review(game)) = Page::parse("#/review?seats=friend,human&moves=o1-m5") else { panic!() };
    assert_eq!(game.review_link(), "#/review?seats=friend,human&moves=o1-m5");
    let review = Review::new(*game);
    assert_eq!(
        (review.viewer().number(), review.game_from_here().unwrap().link()),
        (2, "#/game?seats=human,human&moves=o1-m5".into())
    );
}

#[test]
fn the_costliest_move_comes_first_beside_a_better_one() {
    let mut review = analysed(GAME);
    let slip = review.slips()[0].clone();
    assert_eq!((slip.index, slip.round, slip.played.to_string()), (2, 2, "m8-n4".into()));
    review.update(ReviewInput::Compare(slip.index));
    let sight = review.sight();
    assert_eq!((&sight.scene.trails[0].holes, sight.scene.rings), (&holes("m8-n4"), holes(&slip.better.to_string())));
    assert!(
        sight.remark.starts_with(&format!("Turn 2: m8-n4 cost {}. Better is the ringed {}.", slip.cost, slip.better))
    );

    let graph = review.graph();
    assert!(graph.summary.starts_with("Blue led from turn"), "{}", graph.summary);
    assert!(graph.lines[0].end > 0 && graph.lines[0].end == -graph.lines[1].end, "{graph:?}");
}

#[test]
fn a_try_is_weighed_and_can_be_played_on_and_leaves_the_game_as_it_was() {
    let mut review = analysed(GAME);
    let slip = review.slips()[0].clone();
    review.update(ReviewInput::Retry(slip.index));
    assert_eq!(
        (review.sight().remark, review.sight().scene.rings),
        ("Find a better move than m8-n4.".into(), Vec::new())
    );
    review.update(ReviewInput::Touch(Input::Typed("m8-n3".into())));
    assert_eq!(review.sight().mood, Mood::Bad, "that hole is taken");
    review.update(ReviewInput::Touch(Input::Typed("m8-m9".into())));
    let late = answer(review.inquiry().unwrap());
    review.update(ReviewInput::Retry(slip.index));
    review.update(ReviewInput::Touch(Input::Typed("m8-m7".into())));
    review.update(late);
    assert_eq!(review.sight().remark, "Weighing m8-m7…");
    review.update(ReviewInput::Retry(slip.index));
    review.update(ReviewInput::Touch(Input::Typed(slip.better.to_string())));
    assert_eq!(
        review.sight().remark,
        format!("{} is as good as any. The game’s move cost {}.", slip.better, slip.cost)
    );
    assert_eq!(review.game_from_here().unwrap().game().turns().len(), 3);

    review.update(ReviewInput::Go(usize::MAX));
    assert_eq!((review.cursor(), review.sight().position), (7, *table(GAME).position()));
}

#[test]
fn the_analysis_can_be_cancelled_and_resumed_and_a_failure_names_its_cause() {
    let mut review = Review::new(table(GAME));
    review.update(answer(review.inquiry().unwrap()));
    let second = review.inquiry().unwrap();
    review.update(ReviewInput::Cancel);
    review.update(answer(second));
    assert_eq!((review.inquiry(), review.progress(), review.halt()), (None, (1, 7), Some("Analysis stopped.".into())));
    review.update(ReviewInput::Resume);
    review.update(ReviewInput::Answer(Ok(Answer { id: second.id, play: "a1-q1".into(), ..Answer::default() })));
    assert_eq!(review.halt().unwrap(), "The analysis failed: its answer makes no sense.");
    review.update(ReviewInput::Resume);
    analyse(&mut review);
    assert_eq!(review.progress(), (7, 7));
}

#[test]
fn a_game_for_places_is_stepped_through_without_the_passes_of_those_who_finished() {
    let query =
        format!("seats=human,hard,hard,hard&places=yes&position={CLOSE} 0&moves=e5-d1,h9-h8,m5-m6,j1-j2,pass,h8-h9");
    let mut review = analysed(&query);
    assert_eq!(review.progress(), (5, 5));
    let turns = (0..=5).map(|cursor| {
        review.update(ReviewInput::Go(cursor));
        review.sight().position.turns_played()
    });
    assert_eq!(turns.collect::<Vec<_>>(), [0, 1, 2, 3, 5, 6]);
}

#[test]
fn a_long_game_gets_no_more_time_than_a_short_one() {
    let moves = ["n1-m5,d1-e5,m5-n1,e5-d1"; 100].join(",");
    let mut review = Review::new(table(&format!("seats=human,hard&moves={moves}")));
    let mut total = 0;
    while let Some(Inquiry { id, played, ms, .. }) = review.inquiry() {
        total += ms;
        review.update(ReviewInput::Answer(Ok(Answer {
            id,
            play: played.to_string(),
            to_go: vec![0; 2],
            ..Answer::default()
        })));
    }
    assert!((11_000..=12_000).contains(&total), "{total}");
}

#[test]
fn either_side_can_try_a_move_but_the_turn_to_come_is_not_weighed() {
    let mut review = analysed(GAME);
    review.update(ReviewInput::Go(1));
    review.update(ReviewInput::Touch(Input::Typed("d1-e6".into())));
    assert!(review.sight().remark.ends_with("It was the game’s move."));

    review.update(ReviewInput::Go(7));
    review.update(ReviewInput::Touch(Input::Typed("d4-e8".into())));
    assert_eq!(review.inquiry(), None);
    assert_eq!(review.sight().remark, "d4-e8 is not weighed, as this turn is still to be played.");
}

#[test]
fn playing_on_for_a_computer_leaves_it_my_seat() {
    let mut review = Review::new(table("seats=human,hard&moves=o1-m5"));
    assert_eq!(review.game_from_here().unwrap().link(), "#/game?seats=human,hard&moves=o1-m5");
    review.update(ReviewInput::ViewAs(review.sight().position.to_move()));
    assert_eq!(review.game_from_here().unwrap().link(), "#/game?seats=hard,human&moves=o1-m5");
}
