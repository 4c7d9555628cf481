use sternhalma_client::{
    formats::{Page, Preferences, link},
    learn::{AnalysisRequest, Review, ReviewInput, Severity},
    play::{Gesture, Touch},
    view::{
        Mood, StudyView,
        race_graph::Graph,
        review::{accuracies, halt, marked_rounds, practice_steps},
    },
};
use sternhalma_rules::Position;
use sternhalma_worker::Answer;

use crate::{BLOCKED, CLOSE, Words, engine, game_of, holes};

/// Red's second and third moves go to and fro.
const GAME: &str = "seats=human,hard&moves=n4-m8,d1-e6,m8-n4,b1-f6,n4-m8,c3-g5,p2-l7";

fn view(review: &Review) -> StudyView {
    StudyView::of_review(review)
}

fn position(review: &Review) -> Position {
    view(review).position.parse().unwrap()
}

fn send(review: &mut Review, input: ReviewInput) {
    review.update(input, Preferences::default());
}

fn answer(request: AnalysisRequest) -> ReviewInput {
    ReviewInput::Answer(Ok(engine::analyse(request)))
}

/// Like "2.4 moves".
fn in_moves(hundredths: u32) -> String {
    format!("{}.{} moves", (hundredths + 5) / 100, (hundredths + 5) / 10 % 10)
}

/// An answer for two players, made with no search.
fn costing(AnalysisRequest { id, played, .. }: AnalysisRequest, cost: u32) -> ReviewInput {
    ReviewInput::Answer(Ok(Answer { id, play: played.to_string(), cost, to_go: vec![0; 2], ..Answer::default() }))
}

fn analyse(review: &mut Review) {
    while let Some(request) = review.request() {
        send(review, answer(request));
    }
}

fn analysed(query: &str) -> Review {
    let mut review = Review::new(game_of(query));
    analyse(&mut review);
    review
}

#[test]
fn a_review_has_a_link_that_keeps_a_rooms_seats() {
    let Page::Review(game, _) = Page::parse("#/review?length=5&seats=friend,human&moves=o1-m5") else { panic!() };
    assert_eq!(link::review(&game), "#/review?length=5&seats=friend,human&moves=o1-m5");
    let review = Review::new(*game);
    assert_eq!(
        (review.viewer().number(), link::game(&review.game_from_here().unwrap())),
        (2, "#/game?length=5&seats=human,human&moves=o1-m5".into())
    );
}

#[test]
fn the_costliest_move_comes_first_beside_a_better_one() {
    let mut review = analysed(GAME);
    let mistake = review.costliest().remove(0);
    assert_eq!((mistake.index, mistake.round, mistake.played.to_string()), (2, 2, "m8-n4".into()));
    send(&mut review, ReviewInput::Compare(mistake.index));
    let shown = view(&review);
    assert_eq!((&shown.scene.trails[0].holes, shown.scene.hint), (&holes("m8-n4"), holes("p2-n4-l7")));
    assert_eq!(
        shown.remark.text(),
        format!("Turn 2: m8-n4 cost {}. It went backwards. Better: p2-l7.", in_moves(mistake.cost))
    );

    let graph = Graph::of(&review).unwrap();
    assert!(graph.summary.text().starts_with("Blue led from turn"), "{}", graph.summary.text());
    let [red, blue] = [0, 1].map(|seat| graph.lines[seat].points.last().unwrap().1);
    assert!(red < 0 && red == -blue, "{graph:?}");
}

#[test]
fn a_try_is_weighed_and_can_be_played_on_and_leaves_the_game_as_it_was() {
    let mut review = analysed(GAME);
    let mistake = review.costliest().remove(0);
    send(&mut review, ReviewInput::Retry(mistake.index));
    let (place, total) = (review.to_practise().binary_search(&mistake.index).unwrap() + 1, review.to_practise().len());
    assert_eq!(
        (view(&review).remark.text(), view(&review).scene.rings),
        (format!("Mistake {place} of {total}. Find a better move than m8-n4. It went backwards."), Vec::new())
    );
    send(&mut review, ReviewInput::Touch(Touch::Typed("m8-n3".into())));
    assert_eq!(view(&review).mood, Mood::Bad, "that hole is taken");
    send(&mut review, ReviewInput::Touch(Touch::Typed("m8-m9".into())));
    let late = answer(review.request().unwrap());
    send(&mut review, ReviewInput::Retry(mistake.index));
    send(&mut review, ReviewInput::Touch(Touch::Typed("m8-m7".into())));
    send(&mut review, late);
    assert_eq!(view(&review).remark.text(), "Weighing m8-m7…");
    send(&mut review, ReviewInput::Retry(mistake.index));
    send(&mut review, ReviewInput::Touch(Touch::Typed(mistake.better.to_string())));
    assert_eq!(
        view(&review).remark.text(),
        format!("Well done! p2-l7 is as good as any. The game’s move cost {}.", in_moves(mistake.cost))
    );
    assert_eq!(review.game_from_here().unwrap().history().turns().len(), 3);

    send(&mut review, ReviewInput::Go(usize::MAX));
    assert_eq!((review.cursor(), view(&review).position), (7, game_of(GAME).position().to_string()));
}

#[test]
fn the_analysis_can_be_cancelled_and_resumed_and_a_failure_names_its_cause() {
    let mut review = Review::new(game_of(GAME));
    let request = review.request().unwrap();
    send(&mut review, answer(request));
    let second = review.request().unwrap();
    send(&mut review, ReviewInput::Cancel);
    send(&mut review, answer(second));
    assert_eq!((review.request(), review.progress(), halt(&review).text()), (None, (1, 7), "Analysis stopped.".into()));
    send(&mut review, ReviewInput::Resume);
    send(&mut review, ReviewInput::Answer(Ok(Answer { id: second.id, play: "a1-q1".into(), ..Answer::default() })));
    assert_eq!(halt(&review).text(), "The analysis failed: its answer makes no sense.");
    send(&mut review, ReviewInput::Resume);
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
        send(&mut review, ReviewInput::Go(cursor));
        position(&review).turns_played()
    });
    assert_eq!(turns.collect::<Vec<_>>(), [0, 1, 2, 3, 5, 6]);
}

#[test]
fn a_long_game_gets_no_more_nodes_than_a_short_one() {
    for rounds in [25, 100] {
        let moves = vec!["n1-m5,d1-e5,m5-n1,e5-d1"; rounds].join(",");
        let mut review = Review::new(game_of(&format!("seats=human,hard&moves={moves}")));
        let mut total = 0;
        while let Some(request) = review.request() {
            total += request.nodes;
            send(&mut review, costing(request, 0));
        }
        assert!((19_000_000..=19_200_000).contains(&total), "{total}");
    }
}

#[test]
fn a_try_gets_as_many_nodes_as_the_move_that_it_replaces() {
    let moves = ["n1-m5,d1-e5,m5-n1,e5-d1"; 100].join(",");
    let mut review = Review::new(game_of(&format!("seats=human,hard&moves={moves}")));
    let own = review.request().unwrap();
    send(&mut review, ReviewInput::Retry(0));
    send(&mut review, ReviewInput::Touch(Touch::Typed("n4-m8".into())));
    let tried = review.request().unwrap();
    assert_eq!((tried.played.to_string(), tried.nodes), ("n4-m8".into(), own.nodes));
}

#[test]
fn a_try_is_a_mistake_only_if_it_is_no_better_than_the_games_move() {
    for (cost, mood, remark) in [
        (60, Mood::Good, "Better! m8-m9 costs 0.6 moves. The game’s move cost 2.4 moves."),
        (230, Mood::Plain, "m8-m9 costs 2.3 moves. The game’s move cost 2.4 moves."),
        (240, Mood::Bad, "m8-m9 costs 2.4 moves. The game’s move cost 2.4 moves."),
        (300, Mood::Bad, "m8-m9 costs 3.0 moves. The game’s move cost 2.4 moves."),
    ] {
        let mut review = Review::new(game_of(GAME));
        while let Some(request) = review.request() {
            send(&mut review, costing(request, 240));
        }
        send(&mut review, ReviewInput::Retry(2));
        send(&mut review, ReviewInput::Touch(Touch::Typed("m8-m9".into())));
        let request = review.request().unwrap();
        send(&mut review, costing(request, cost));
        assert_eq!((view(&review).mood, &view(&review).remark.text()[..]), (mood, remark));
    }
}

#[test]
fn either_side_can_try_a_move_but_the_turn_to_come_is_not_weighed() {
    let mut review = analysed(GAME);
    send(&mut review, ReviewInput::Go(1));
    send(&mut review, ReviewInput::Touch(Touch::Typed("d1-e6".into())));
    assert!(view(&review).remark.text().ends_with("It was the game’s move."));

    send(&mut review, ReviewInput::Go(7));
    send(&mut review, ReviewInput::Touch(Touch::Typed("d4-e8".into())));
    assert_eq!(review.request(), None);
    assert_eq!(view(&review).remark.text(), "d4-e8 is not weighed, as this turn is still to be played.");
}

#[test]
fn playing_on_for_a_computer_leaves_it_my_seat() {
    let mut review = Review::new(game_of("seats=human,hard&moves=o1-m5"));
    assert_eq!(link::game(&review.game_from_here().unwrap()), "#/game?length=5&seats=human,hard&moves=o1-m5");
    let computer = position(&review).to_move();
    send(&mut review, ReviewInput::ViewAs(computer));
    assert_eq!(link::game(&review.game_from_here().unwrap()), "#/game?length=5&seats=hard,human&moves=o1-m5");
}

#[test]
fn a_tap_plays_a_forced_pass() {
    let mut review = Review::new(game_of(&format!("seats=human,human,human&position={BLOCKED} 0&moves=pass")));
    send(&mut review, ReviewInput::Go(0));
    send(&mut review, ReviewInput::Touch(Touch::Board(Gesture::Tap(holes("n1")[0]))));
    assert_eq!((review.has_try(), position(&review).turns_played()), (true, 1));
}

/// With these costs for its moves.
fn priced(costs: [u32; 7]) -> Review {
    let mut review = Review::new(game_of(GAME));
    for cost in costs {
        let request = review.request().unwrap();
        send(&mut review, costing(request, cost));
    }
    review
}

#[test]
fn each_player_has_an_accuracy_and_every_costly_move_is_marked() {
    let review = priced([0, 24, 200, 25, 100, 75, 0]);
    let figures: Vec<String> = accuracies(&review).into_iter().map(|(_, accuracy)| accuracy.text()).collect();
    assert_eq!(figures, ["69%", "76%"]);
    let marks: Vec<_> = marked_rounds(&review).iter().flat_map(|round| &round.moves).map(|one| one.severity).collect();
    let [slip, mistake, blunder] = [Severity::Slip, Severity::Mistake, Severity::Blunder].map(Some);
    assert_eq!(marks, [None, None, blunder, slip, mistake, mistake, None]);
    assert_eq!(Vec::from_iter(Graph::of(&review).unwrap().mistakes.iter().map(|spot| spot.index)), [2, 4]);
}

#[test]
fn trying_again_goes_through_the_mistakes_in_order_with_the_answers_hidden() {
    let mut review = priced([50, 0, 200, 300, 0, 0, 100]);
    let press = |review: &mut Review, words: &str| {
        let (_, input) = practice_steps(review).into_iter().find(|(name, _)| name.text() == words).unwrap();
        send(review, input);
    };
    send(&mut review, ReviewInput::Go(1));
    press(&mut review, "Try again");
    for (index, onward) in [(0, "Next mistake"), (2, "Next mistake"), (6, "Done")] {
        assert_eq!((review.cursor(), review.is_practising(), view(&review).scene.hint), (index, true, Vec::new()));
        press(&mut review, "Show answer");
        assert!(review.is_practising() && !view(&review).scene.hint.is_empty());
        press(&mut review, onward);
    }
    assert!(!review.is_practising());
}
