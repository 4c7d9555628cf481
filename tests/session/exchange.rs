use sternhalma_app::session::{Page, Table};

use crate::{ONE_TO_GO, table};

fn complaint(text: &str) -> String {
    Table::import(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_record_has_its_documented_form() {
    let game = table("seats=human,hard&name1=Ann&moves=n4-m8,c1-e5,p2-l7");
    let text = "Chinese checkers record, version 1\nSeat 1: red, human, Ann\nSeat 2: blue, hard\n\n\
                1. n4-m8 c1-e5\n2. p2-n4-l7\n";
    assert_eq!(game.export(), text);
    assert_eq!(Table::import(text.as_bytes()), Ok(game));
}

#[test]
fn names_colours_positions_and_results_survive_export() {
    let game =
        table(&format!("seats=easy,human&colours=white,red&name2=Zoë, Jr: o1-m5&position={ONE_TO_GO} 40&moves=e5-d1"));
    assert!(game.export().contains("Result: won by seat 1\n"));
    assert_eq!(Table::import(game.export().as_bytes()), Ok(game));
}

#[test]
fn no_name_can_break_a_record() {
    let game = table("seats=human,human&name1=A%0A1.%20o3-m9&name2=%FF&moves=o1-m5");
    assert_eq!(Table::import(game.export().as_bytes()).unwrap().game(), game.game());
}

#[test]
fn people_take_the_seats_of_bare_moves_and_of_friends() {
    assert_eq!(Table::import(b"o1-m5 e4-e5 e10-e9"), Ok(table("seats=human,human,human&moves=o1-m5,e4-e5,e10-e9")));
    assert_eq!(Table::import(b"Seat 1: Red\nSeat 2: BLUE, Friend"), Ok(table("seats=human,human")));
}

#[test]
fn a_link_is_imported_as_a_record_is() {
    let link = "Look: <https://example.org/star/#/game?seats=human,easy&moves=o1-m5>. Your go\n";
    assert_eq!(Table::import(link.as_bytes()), Ok(table("seats=human,easy&moves=o1-m5")));
    assert!(complaint(&link.replace("m5", "i5")).starts_with("this link does not work: move 1, o1-i5"));
}

#[test]
fn a_wrong_seat_is_named() {
    assert!(complaint("Title\n\nSeat 1: pink, human").starts_with("line 3: \"pink\" is not a colour"));
    assert!(complaint("Seat 1: red, hrad").starts_with("line 1: \"hrad\" is not a kind of seat"));
    assert_eq!(complaint("Seat 1: red\nSeat 2: red"), "seat 2 has the colour of an earlier seat");
}

#[test]
fn a_position_link_opens_the_position_without_its_moves() {
    let finished = format!("seats=human,hard&position={ONE_TO_GO} 0&moves=e5-d1");
    for game in ["seats=human,hard,easy&name1=Ann&moves=o1-m5", &finished].map(table) {
        let Page::Game(opened) = Page::parse(&game.from_here().link()) else { panic!("it does not open") };
        assert_eq!((opened.position(), opened.game().turns().len()), (game.position(), 0));
        assert!(opened.seated().eq(game.seated()));
    }
}
