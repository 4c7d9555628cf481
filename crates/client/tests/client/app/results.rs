//! What a result says, and where it leads.

use sternhalma_ai::Strength;
use sternhalma_client::{
    app::{Destination, Shelf},
    formats::{Door, link},
    play::Input,
    view::{NextStep, ResultCard, players::plates},
};

use super::Tab;
use crate::{ONE_TO_GO, SHORTEST_WIN, Words};

fn card(tab: &mut Tab) -> ResultCard {
    tab.wait();
    ResultCard::of(&tab.app).unwrap()
}

fn steps(tab: &mut Tab) -> Vec<String> {
    let words = |step: NextStep| match step {
        NextStep::NextLevel(words) | NextStep::RunOut(words) => words.text(),
        step => format!("{step:?}"),
    };
    card(tab).steps.into_iter().map(words).collect()
}

/// Seat 1 wins as fast as it can be done.
fn win(tab: &mut Tab) {
    for play in SHORTEST_WIN.split(',') {
        tab.play(Input::Touch(sternhalma_client::play::Touch::Typed(play.into())));
    }
    assert!(tab.game().is_over());
}

fn finished(seats: &str) -> Tab {
    Tab::in_game(&format!("seats={seats}&moves={SHORTEST_WIN}"))
}

#[test]
fn a_win_names_the_level_and_the_margin_and_leads_to_a_stronger_opponent() {
    let mut tab = finished("human,easy");
    let ResultCard { facts, is_celebrated, score, .. } = card(&mut tab);
    assert!(facts.text().starts_with("Against Easy computer · Won by about "), "{}", facts.text());
    assert!(is_celebrated && score.is_none());
    assert_eq!(steps(&mut tab), ["Try Medium", "PlayAgain", "Review"]);

    tab.go(Destination::NextLevel);
    assert_eq!(link::game(tab.game()), "#/game?seats=human,medium");
    tab.leave();
    tab.go(Destination::NewGame(Door::Computer));
    assert_eq!(link::game(tab.game()), "#/game?seats=human,medium");
    assert_eq!(steps(&mut finished("human,hard")), ["PlayAgain", "Review"]);
}

#[test]
fn a_stronger_opponent_never_lowers_the_chosen_level() {
    let mut tab = finished("human,medium");
    tab.go(Destination::NextLevel);
    tab.visit(&format!("#/game?seats=human,easy&moves={SHORTEST_WIN}"));
    tab.go(Destination::NextLevel);
    assert_eq!(link::game(&tab.app.settings().deal(Door::Computer, 0)), "#/game?seats=human,hard");
}

#[test]
fn a_loss_leads_to_the_review_and_is_not_celebrated() {
    let mut tab = finished("medium,human");
    let ResultCard { facts, is_celebrated, .. } = card(&mut tab);
    assert!(facts.text().starts_with("Against Medium computer · Lost by about ") && !is_celebrated);
    assert_eq!(steps(&mut tab), ["Review", "PlayAgain", "Finish my game"]);
}

#[test]
fn the_loser_finishes_alone_through_a_reload_and_the_result_stands() {
    let mut tab = finished("human,human&name1=Ada&name2=Bo");
    assert_eq!(steps(&mut tab)[2], "Let Bo finish");
    tab.play(Input::RunOut);
    let mut moves = 0;
    while !tab.game().is_over() {
        assert_eq!(tab.headline(), "Bo’s turn");
        tab.play_well();
        tab.reload();
        moves += 1;
    }
    let ResultCard { verdict, facts, .. } = card(&mut tab);
    assert_eq!(
        [verdict.headline.text(), facts.text()],
        ["Ada wins".into(), format!("Bo finished {moves} moves later")]
    );
    assert_eq!(crate::moves(tab.app.session().shareable_game()), crate::moves(finished("human,human").game()));
    assert_eq!(tab.list(Shelf::Finished).len(), 1);
}

#[test]
fn undo_leads_out_of_a_run_out_but_stops_at_the_start_of_a_game() {
    let mut tab = finished("human,human");
    let ended = tab.game().clone();
    tab.play(Input::RunOut);
    tab.play_well();
    tab.play(Input::Undo);
    tab.play(Input::Undo);
    assert_eq!(tab.game().history(), ended.history());
    for _ in 0..=ended.history().turns().len() {
        tab.play(Input::Undo);
    }
    assert_eq!(tab.moves(), "");
}

#[test]
fn playing_again_changes_who_starts_and_keeps_the_score_through_a_reload() {
    let mut tab = Tab::in_game("seats=human,human&name1=Ada&name2=Bo");
    win(&mut tab);
    for (starter, score) in [("Bo", "Ada 1, Bo 1"), ("Ada", "Ada 2, Bo 1")] {
        tab.go(Destination::Rematch);
        tab.leave();
        tab.reload();
        tab.continue_latest();
        assert_eq!(tab.headline(), format!("{starter}’s turn"));
        assert!(tab.detail().starts_with("Games won: Ada\u{a0}1"), "{}", tab.detail());
        win(&mut tab);
        tab.reload();
        assert_eq!(card(&mut tab).score.text().replace('\u{a0}', " "), format!("Games won: {score}"));
    }
    assert_eq!(tab.record(Strength::Easy), (0, 0));
}

#[test]
fn on_a_table_each_plate_gives_the_result() {
    let mut tab = Tab::in_game(&format!("seats=human,human&name1=Ada&position={ONE_TO_GO} 0"));
    tab.tap("e5-d1");
    let told = Vec::from_iter(
        plates(tab.app.session()).iter().map(|plate| (plate.side, plate.score.text(), plate.prompt.text())),
    );
    assert_eq!(told, [(0, "1st".into(), "Winner!".into()), (3, "2nd".into(), "Ada wins".into())]);
}
