use sternhalma_client::{
    formats::{
        Page, link,
        record::{self, Import},
    },
    view::errors,
};

use crate::{ONE_TO_GO, Words, game_of, import};

fn complaint(text: &str) -> String {
    errors::import(import(text).unwrap_err()).text()
}

#[test]
fn a_record_has_its_documented_form() {
    let game = game_of("seats=human,hard&name1=Ann&moves=n4-m8,c1-e5,p2-l7");
    let text = "Chinese checkers record, version 1\nSeat 1: red, human, Ann\nSeat 2: blue, hard\n\n\
                1. n4-m8 c1-e5\n2. p2-n4-l7\n";
    assert_eq!(record::export(&game), text);
    assert_eq!(import(text), Ok(game));
}

#[test]
fn names_colours_positions_and_results_survive_export() {
    let game = game_of(&format!(
        "seats=easy,human&colours=white,red&name2=Zoë, Jr: o1-m5&position={ONE_TO_GO} 40&moves=e5-d1"
    ));
    assert!(record::export(&game).contains("Result: won by seat 1\n"));
    assert_eq!(import(&record::export(&game)), Ok(game));
}

#[test]
fn no_name_can_break_a_record() {
    let game = game_of("seats=human,human&name1=A%0A1.%20o3-m9&name2=%FF&moves=o1-m5");
    assert_eq!(import(&record::export(&game)).unwrap().history(), game.history());
}

#[test]
fn people_take_the_seats_of_bare_moves_and_of_friends() {
    assert_eq!(import("o1-m5 e4-e5 e10-e9"), Ok(game_of("seats=human,human,human&moves=o1-m5,e4-e5,e10-e9")));
    assert_eq!(import("Seat 1: Red\nSeat 2: BLUE, Friend"), Ok(game_of("seats=human,human")));
}

#[test]
fn a_link_is_imported_as_a_record_is() {
    let link = "Look: <https://example.org/star/#/game?seats=human,easy&moves=o1-m5>. Your go\n";
    assert_eq!(import(link), Ok(game_of("seats=human,easy&moves=o1-m5")));
    assert!(complaint(&link.replace("m5", "i5")).starts_with("This link does not work: move 1, o1-i5"));
}

#[test]
fn import_finds_every_kind_of_link_in_a_message() {
    let room = format!("#/room/{}", "a7".repeat(16));
    for fragment in
        ["#/game?seats=human,easy&moves=o1-m5", "#/review?seats=human,friend&moves=o1-m5", &room, "#/puzzles/3"]
    {
        let link = format!("https://example.org/{fragment}");
        let wrapped: String = form_urlencoded::byte_serialize(link.as_bytes()).collect();
        for message in [
            format!("Look: {link}. Your go"),
            format!("[{link}]({link})"),
            format!("<{link}|our game>"),
            format!("<a href=\"{}\">here</a>", link.replace('&', "&amp;")),
            format!("来玩：{link}。该你了"),
            format!("https://filter.example/?url={wrapped}&data=05"),
        ] {
            let page = match record::import(&message).unwrap() {
                Import::Game(game) => Page::Game(game),
                Import::Link(fragment) => Page::parse(&fragment),
                other => panic!("{message} gives {other:?}"),
            };
            assert_eq!(page, Page::parse(fragment), "{message}");
        }
    }
}

#[test]
fn a_wrong_seat_is_named() {
    assert!(complaint("Title\n\nSeat 1: pink, human").starts_with("Line 3: \"pink\" is not a colour"));
    assert!(complaint("Seat 1: red, hrad").starts_with("Line 1: \"hrad\" is not a kind of seat"));
    assert_eq!(complaint("Seat 1: red\nSeat 2: red"), "Seat 2 has the colour of an earlier seat.");
}

#[test]
fn a_wrong_move_is_named_with_its_line_and_a_file_that_is_too_long_with_the_limit() {
    assert_eq!(
        complaint("Sunday\n\nN4-M8 C1-E5\nP2-I5"),
        "Line 4: move 3, P2-I5: no step or chain of jumps leads from p2 to i5."
    );
    assert_eq!(complaint(&" ".repeat((1 << 20) + 1)), "This is too long for a game record, which is at most 1 MiB.");
}

#[test]
fn a_position_link_opens_the_position_without_its_moves() {
    let finished = format!("seats=human,hard&position={ONE_TO_GO} 0&moves=e5-d1");
    for game in ["seats=human,hard,easy&name1=Ann&moves=o1-m5", &finished].map(game_of) {
        let Page::Game(opened) = Page::parse(&link::game(&game.from_here())) else { panic!("it does not open") };
        assert_eq!((opened.position(), opened.history().turns().len()), (game.position(), 0));
        assert_eq!(opened.lineup(), game.lineup());
    }
}

#[test]
fn a_link_to_another_page_hides_neither_a_game_nor_a_records_fault() {
    let game = "https://example.org/#/game?seats=human,human&moves=o1-m5";
    for other in ["https://example.org/#/rules", "https://mail.example/#/inbox", "https://example.org/#/"] {
        assert_eq!(import(&format!("From {other} our game: {game}")), Ok(game_of("seats=human,human&moves=o1-m5")));
        assert!(complaint(&format!("1. o1-m5 c1-e9\nPlayed at {other}")).starts_with("Line 1: move 2, c1-e9"));
    }
    assert_eq!(import(&game.replace('#', "%23")), import(game));
}
