//! Rated games, from the ladder to their result.

use sternhalma_ai::{Rung, Strength};
use sternhalma_client::{
    app::{Destination, Input, Shelf},
    formats::{StorageFault, link},
    play,
    view::{
        ResultCard,
        ladder::{self, RatingGraph},
        library::leftovers,
    },
};

use super::{Profile, Tab};
use crate::Words;

const KEY: &str = "sternhalma.ladder";

fn rung(number: u8) -> Rung {
    Rung::new(number).unwrap()
}

/// A rated game in which the person has made a move.
fn begin(tab: &mut Tab, number: u8) {
    tab.go(Destination::LadderGame(rung(number)));
    tab.think();
    tab.play_well();
    tab.think();
}

fn begun() -> Tab {
    let mut tab = Tab::at("#/ladder");
    begin(&mut tab, 3);
    tab
}

fn play_to_the_end(tab: &mut Tab) {
    while !tab.game().is_over() {
        if !tab.think() {
            tab.play_well();
        }
    }
    tab.wait();
}

fn rated_games(tab: &mut Tab) -> usize {
    tab.visit("#/ladder");
    tab.app.ladder().rating().steps.len()
}

fn rating_line(tab: &Tab) -> String {
    ResultCard::of(&tab.app).unwrap().rating.text()
}

#[test]
fn a_win_and_a_loss_move_the_rating_and_the_offer_and_the_players_take_turns_to_start() {
    let mut tab = Tab::at("#/ladder");
    assert_eq!(ladder::offer(tab.app.ladder()).text(), "5 more games will find your level. You start.");
    tab.go(Destination::LadderGame(rung(3)));
    assert_eq!(tab.address(), "#/game?v=2&seats=human,3&rules=leave-home");
    play_to_the_end(&mut tab);
    let (first, card) = (tab.app.ladder().rating().now().unwrap(), ResultCard::of(&tab.app).unwrap());
    assert_eq!(rating_line(&tab), format!("Rating {first}? · 4 more games to find your level"));
    assert!(card.facts.text().starts_with("Against Duck · Won by about"), "{}", card.facts.text());

    let next = tab.app.ladder().rating().even_opponent();
    assert!(next > rung(3));
    begin(&mut tab, next.number());
    assert!(tab.address().contains(&format!("seats={},human&colours=blue,red", next.number())), "{}", tab.address());
    tab.play(play::Input::GiveUp);
    tab.reload();
    let second = tab.app.ladder().rating().now().unwrap();
    assert_eq!(
        rating_line(&tab),
        format!("Rating {second}? · down {} · 3 more games to find your level", first - second)
    );
    assert!(tab.headline().ends_with(" wins") && !tab.app.session().allows(&play::Input::Undo));

    assert_eq!(rated_games(&mut tab), 2);
    let summary = RatingGraph::of(tab.app.ladder().rating()).unwrap().summary.text();
    assert_eq!(summary, format!("Your last 2 games: from {first} to {second}, and at best {first}."));
}

#[test]
fn a_loss_at_the_lowest_rating_tells_of_no_change() {
    let mut tab = Tab::at("#/ladder");
    for _ in 0..6 {
        begin(&mut tab, 1);
        tab.play(play::Input::GiveUp);
    }
    assert_eq!(rating_line(&tab), "Rating 100");
}

#[test]
fn help_makes_a_game_unrated_after_one_warning() {
    for help in [play::Input::Hint, play::Input::Undo] {
        let mut tab = begun();
        let moves = tab.moves();
        tab.play(help.clone());
        assert!(tab.app.session().is_warning_of_help());
        tab.play(play::Input::TakeHelp(false));
        assert_eq!((tab.game().is_rated(), tab.moves(), tab.pending.question), (true, moves, None));

        tab.play(help.clone());
        tab.play(play::Input::TakeHelp(true));
        tab.reload();
        tab.play(play::Input::Hint);
        assert!(!tab.game().is_rated() && !tab.app.session().is_warning_of_help());
        play_to_the_end(&mut tab);
        assert_eq!((rating_line(&tab), rated_games(&mut tab)), ("Not rated, as help was taken".into(), 0));
    }
}

#[test]
fn a_game_left_open_waits_and_cannot_be_studied_until_it_is_given_up() {
    let mut tab = begun();
    let moves = tab.moves();
    assert!(!link::may_study(tab.game(), false));
    tab.leave();
    assert_eq!(tab.list(Shelf::Unfinished)[0].review, None);

    let mut later = tab.beside("#/ladder");
    later.go(Destination::LadderGame(rung(1)));
    assert_eq!(later.moves(), moves);
    later.visit("#/ladder");
    later.send(Input::GiveUpWaitingGame);
    assert!(later.game().is_over() && link::may_study(later.game(), false));
    assert_eq!((rated_games(&mut later), later.app.ladder().waiting()), (1, None));
}

#[test]
fn before_the_persons_first_move_another_opponent_can_be_chosen() {
    let mut tab = Tab::at("#/ladder");
    tab.go(Destination::LadderGame(rung(9)));
    tab.reload();
    assert!(tab.game().is_rated() && !tab.app.session().allows(&play::Input::GiveUp));
    begin(&mut tab, 2);
    let rows = tab.list(Shelf::Unfinished);
    assert_eq!((rows.len(), rows[0].opponents.text(), rated_games(&mut tab)), (1, "Against Turtle".into(), 0));
}

#[test]
fn discarding_a_rated_game_is_a_loss_and_says_so() {
    let mut tab = begun();
    let row = tab.list(Shelf::Unfinished).remove(0);
    assert_eq!(row.loss.text(), "This gives up a rated game, which counts as a loss.");
    tab.send(Input::Discard(row.key));
    assert_eq!(rated_games(&mut tab), 1);
    assert_eq!(ladder::score_against(tab.app.ladder().rating(), rung(3)).text(), "Won 0, lost 1");
}

#[test]
fn a_game_counts_once_whatever_is_done_with_it_afterwards_or_in_another_tab() {
    let mut first = begun();
    let mut second = first.beside(first.address());
    first.play(play::Input::GiveUp);
    let rating = first.app.ladder().rating().clone();
    second.send(Input::StorageChanged);
    play_to_the_end(&mut second);
    assert_eq!(rating_line(&second), "");
    second.play(play::Input::Undo);
    play_to_the_end(&mut second);
    second.visit("#/ladder");
    assert_eq!(*second.app.ladder().rating(), rating);
}

#[test]
fn a_result_that_could_not_be_stored_is_stored_at_the_next_chance() {
    let mut tab = begun();
    tab.profile().set_fault(Some(StorageFault::Full));
    tab.play(play::Input::GiveUp);
    assert_eq!(ladder::warning(tab.app.ladder()).text(), "Cannot save: storage is full. Make room in My games.");
    tab.profile().set_fault(None);
    tab.visit("#/ladder");
    assert_eq!(rated_games(&mut tab.beside("#/")), 1);
}

#[test]
fn a_log_that_cannot_be_read_brings_a_warning_and_is_kept() {
    let unknown_rung = r#"{"version":1,"games":[{"id":1,"rung":11,"opponent_rating":900,"outcome":"won"}]}"#;
    for (text, warning) in [(unknown_rung, "Your saved rating is damaged"), (r#"{"version":2}"#, "A newer version")] {
        let profile = Profile::default();
        profile.put(KEY, text);
        let mut tab = Tab::open(&profile, "#/ladder");
        assert!(ladder::warning(tab.app.ladder()).text().starts_with(warning));
        begin(&mut tab, 3);
        tab.play(play::Input::GiveUp);
        tab.visit("#/games");
        assert_eq!(leftovers(tab.app.library().unwrap())[0].kind.text(), "Your rating");
        assert!(profile.stored().values().any(|kept| kept == text));
    }
}

#[test]
fn any_rung_can_be_seated_in_any_game_which_is_then_not_rated() {
    let mut tab = Tab::in_game("seats=human,7,7,hard&moves=o1-m5");
    assert_eq!(tab.headline(), "Fox (Blue) is thinking");
    assert_eq!(tab.pending.question.unwrap().2, Strength::Rung(rung(7)));
    assert!(tab.address().contains("v=2&") && !tab.game().is_rated());
    assert_eq!(tab.list(Shelf::Unfinished)[0].opponents.text(), "Against Fox, Fox and Hard computer");
}
