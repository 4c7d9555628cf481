//! "My games".

use sternhalma_ai::Strength;
use sternhalma_client::{
    app::{Destination, Input, Shelf},
    play,
    view::library::{leftovers, more, under_way},
};

use super::Tab;
use crate::{ONE_TO_GO, SHORTEST_WIN, Words, game_of, hole};

fn listed(tab: &mut Tab, shelf: Shelf) -> Vec<String> {
    tab.list(shelf).iter().map(|row| format!("{}: {}", row.players.text(), row.facts.text())).collect()
}

#[test]
fn games_are_shelved_and_a_set_position_does_not_count() {
    let mut tab = Tab::in_game(&format!("seats=human,hard&position={ONE_TO_GO} 0"));
    tab.play(play::Input::Hint);
    tab.think();
    assert_eq!(tab.detail(), "Try e5-d1. Wins the game.");
    tab.tap("e5-d1");
    tab.visit("#/game?seats=human,human&name1=Ada");
    tab.tap("o1-m5");
    assert_eq!(listed(&mut tab, Shelf::Unfinished), ["Ada, Blue: Blue’s turn · Turn 1"]);
    assert_eq!(listed(&mut tab, Shelf::Finished), ["Red, Hard computer: You win! · with hints"]);
    assert_eq!(tab.record(Strength::Hard), (0, 0));
}

#[test]
fn discarding_the_open_game_closes_it_for_good() {
    let mut tab = Tab::in_game("seats=human,human&moves=o1-m5");
    let row = tab.list(Shelf::Unfinished).remove(0);
    tab.send(Input::Discard(row.key));
    assert_eq!((tab.list(Shelf::Unfinished), tab.app.has_open_game()), (Vec::new(), false));
    tab.reload();
    assert_eq!((tab.list(Shelf::Unfinished), tab.app.has_open_game()), (Vec::new(), false));
}

#[test]
fn a_finished_game_is_kept_if_it_is_imported_but_not_if_a_link_opens_it() {
    let query = format!("seats=human,easy&moves={SHORTEST_WIN}");
    let mut tab = Tab::in_game(&query);
    assert_eq!(tab.list(Shelf::Finished), []);
    tab.go(Destination::Imported(Box::new(game_of(&query))));
    assert_eq!(listed(&mut tab, Shelf::Finished), ["Red, Easy computer: You win!"]);
    assert_eq!(tab.record(Strength::Easy), (0, 0));
}

#[test]
fn the_latest_of_many_games_are_listed_and_all_are_counted() {
    let mut tab = Tab::at("#/");
    for number in 0..140 {
        let link = format!(
            "#/game?seats=human,easy&name1=N{number}&moves={}",
            if number > 0 { SHORTEST_WIN } else { "o1-a1" }
        );
        let save = serde_json::json!({ "version": 1, "link": link, "redo": [], "played_at": number, "in_progress": false, "begun_here": true });
        tab.profile().put(&format!("sternhalma.game.{number}"), &save.to_string());
    }
    assert_eq!(tab.record(Strength::Easy), (139, 0));
    assert_eq!(leftovers(tab.app.library().unwrap()).len(), 1);
    assert_eq!(tab.list(Shelf::Finished)[0].players.text(), "N139, Easy computer");
    for (rows, button) in [(25, "Show more (114 older)"), (125, "Show more (14 older)"), (139, "")] {
        assert_eq!(tab.list(Shelf::Finished).len(), rows);
        assert_eq!(more(tab.app.library().unwrap(), Shelf::Finished).text(), button);
        tab.send(Input::ShowMore(Shelf::Finished));
    }
}

#[test]
fn a_game_that_is_imported_twice_is_listed_once() {
    let mut tab = Tab::at("#/games");
    for moves in ["o1-m5,c1-e5", SHORTEST_WIN, "o1-m5,c1-e5", SHORTEST_WIN, "o1-m5,c3-e9"] {
        tab.go(Destination::Imported(Box::new(game_of(&format!("seats=human,human&moves={moves}")))));
    }
    assert_eq!([tab.list(Shelf::Unfinished).len(), tab.list(Shelf::Finished).len()], [2, 1]);
}

#[test]
fn a_computers_reply_does_not_hide_an_import_but_a_persons_move_does() {
    let mut tab = Tab::at("#/games");
    let mut import = |moves: &str| {
        tab.go(Destination::Imported(Box::new(game_of(&format!("seats=human,easy&moves={moves}")))));
        tab.think();
        tab.list(Shelf::Unfinished).len()
    };
    assert_eq!(["o1-m5,c1-e5,o3-m9", "o1-m5,c1-e5,o3-m9", "o1-m5"].map(&mut import), [1, 1, 2]);
}

#[test]
fn the_first_screen_says_whose_move_it_is_and_against_whom_with_the_latest_game_first() {
    let mut tab = Tab::in_game("seats=human,hard&moves=o1-m5,c1-e5");
    tab.visit(&format!("#/game?seats=human,easy&position={ONE_TO_GO} 0"));
    tab.tap("e5-d1");
    tab.visit("#/game?seats=human,human&name1=Ada&name2=Bo&rules=long-jumps&moves=o1-m5");
    tab.leave();
    let games = under_way(tab.app.library().unwrap());
    let cards = Vec::from_iter(games.iter().map(|game| [game.state.text(), game.opponents.text()]));
    assert_eq!(cards, [["Bo’s turn", "Ada, Bo"], ["Your turn", "Against Hard computer"]]);
    assert!(games[0].scene.marbles.iter().any(|marble| marble.hole == hole("m5")));
    assert_eq!(games[0].facts.text(), "Bo’s turn · Turn 1 · Long jumps");
}
