//! Set-ups in links, saves and records.

use sternhalma_client::{
    formats::{Page, Save, Stored, link, record},
    view::errors,
};

use crate::{Words, game_of, import};

#[test]
fn a_typed_link_is_read_by_its_fields_and_written_with_the_version_that_it_needs() {
    for (fields, version) in [("", 1), ("&marbles=10", 1), ("&marbles=6", 2), ("&sides=2", 2), ("&rules=Leave+Home", 2)]
    {
        let game = game_of(&format!("seats=human,easy,human,easy{fields}"));
        assert_eq!(link::game(&game).starts_with("#/game?v=2&"), version == 2, "{fields}");
        assert!(Save::of(&game, 0, true).to_json().starts_with(&format!("{{\"version\":{version},")), "{fields}");
        assert!(matches!(Page::parse(&link::review(&game)), Page::Review(read, _) if *read == game));
    }
    assert_eq!(game_of("seats=human,human&marbles=15)."), game_of("v=2&seats=human,human&marbles=15"));
}

#[test]
fn a_link_to_a_game_that_cannot_be_played_names_the_cause() {
    let start = game_of("seats=human,human").position().to_string();
    for (query, cause) in [
        ("seats=human,human&marbles=12", "Each player has 6, 10 or 15 marbles, not \"12\"."),
        ("seats=human,human,human,human&marbles=15", "15 marbles are for 2 or 3 players: with 4,"),
        ("seats=human,human,human&sides=3", "3 seats cannot play in 3 sides"),
        ("seats=human,human,human,human&sides=4", "There are 2 or 3 sides, not \"4\"."),
        (
            &format!("seats=human,human&marbles=6&position={start}"),
            "It asks for 6 marbles each, but its position has 10.",
        ),
        ("seats=human,easy,easy,human&sides=2&partners=no", "If each player has several colours, all the seats"),
        ("seats=human,human&partners=maybe", "\"partners\" takes yes or no, not \"maybe\"."),
        ("seats=human,human&ended=yes", "A game can be ended early only at a wall or a sealed hole"),
    ] {
        for page in ["game", "review", "room/new"] {
            let Page::Broken(error) = Page::parse(&format!("#/{page}?{query}")) else { panic!("{query} opens") };
            assert!(errors::link(error.clone()).text().starts_with(cause), "{query}: {error:?}");
        }
    }
}

#[test]
fn a_record_names_a_player_once_and_points_their_other_colours_there() {
    let text = record::export(&game_of("seats=human,hard,human,hard&sides=2&partners=no&name1=Ann&moves=o1-m5"));
    assert_eq!(
        text,
        "Chinese checkers record, version 2\nSeat 1: red, human, Ann\nSeat 2: blue, hard\nSeat 3: yellow, seat 1\n\
         Seat 4: green, seat 2\nSides: 2\n\n1. o1-m5\n"
    );
    assert_eq!(import(&text.replace("seat ", "Seat")), import(&text));
    for wrong in [text.replace("seat 2", "seat 1"), text.replace("seat 2", "hard"), text.replace("Sides: 2\n", "")] {
        assert_eq!(import(&wrong), Err(record::ImportError::MixedSide), "{wrong}");
    }
}
