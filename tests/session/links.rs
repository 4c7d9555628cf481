use sternhalma_app::session::Page;

use crate::{CLOSE, ONE_TO_GO, table};

#[test]
fn fragments_name_their_pages() {
    for home in ["", "#", "#/"] {
        assert_eq!(Page::parse(home), Page::Home);
    }
    assert_eq!(Page::parse("#/rules"), Page::Rules);
    assert_eq!(Page::parse("#/rules/"), Page::Rules);
}

#[test]
fn a_link_is_written_back_as_it_was_read() {
    for query in [
        "seats=human,hard".to_owned(),
        "seats=easy,human&moves=n4-m8,c1-e5,p2-n4-l7".to_owned(),
        "seats=human,medium,human&colours=blue,yellow,red&name1=Zo%C3%AB+%26+Al%2C&name3=%3Cb%3E%23%3F%25".to_owned(),
        "seats=human,hard&rules=long-jumps,sealed-holes&moves=o1-m5".to_owned(),
        format!("seats=easy,easy,easy,easy&places=yes&position={CLOSE}%200&moves=e5-d1,h9-h8"),
        format!("seats=human,human&position={ONE_TO_GO}%2080&moves=e5-d1"),
    ] {
        assert_eq!(table(&query).link(), format!("#/game?{query}"));
    }
}

#[test]
fn every_spelling_of_a_link_opens_the_same_game() {
    let plain = table(&format!("seats=human,hard&position={ONE_TO_GO} 0&moves=e5-d1"));
    let position = ONE_TO_GO.replace('/', "%2F");
    for query in [
        format!("seats=human%2Chard&position={position}+0&moves=E5%E2%86%92D1"),
        format!("moves=e5-d1,&rules=&seats=Human, HARD&v=1&utm_source=chat&position={position}%200"),
    ] {
        assert_eq!(table(&query), plain, "{query}");
    }
}

#[test]
fn a_broken_link_names_its_fault() {
    let three_seats = format!("game?seats=human,easy,easy&position={ONE_TO_GO} 0");
    for (link, fault) in [
        ("gmae", "there is no page called \"gmae\""),
        ("game", "it does not say who plays: add seats, like seats=human,hard"),
        ("game?seats=human", "the game is for 2, 3, 4 or 6 players, not 1"),
        (
            "game?seats=easy,easy,easy,easy,easy",
            "five players cannot be seated fairly on the star: choose 2, 3, 4 or 6",
        ),
        ("game?seats=human,robot", "\"robot\" is not a kind of seat: choose human, easy, medium or hard"),
        ("game?seats=human,easy&v=2", "it is in version 2 of the link format, and this page reads version 1"),
        ("game?seats=human,easy&moves=&moves=o1-m5", "it gives \"moves\" more than once"),
        ("game?seats=human,easy&colours=red,red", "it must give each of the 2 seats a colour of its own"),
        ("game?seats=human,easy&colours=red,blue,red", "it must give each of the 2 seats a colour of its own"),
        ("game?seats=human,easy&name2=abcdefghijklmnopqrstu", "the name \"abcdefghijklmnopqrstu\" is longer than 20"),
        ("game?seats=human,easy&rules=fly", "unknown house rule \"fly\": choose long-jumps, no-resting"),
        ("game?seats=human,easy&places=1", "\"places\" takes yes or no, not \"1\""),
        ("game?seats=human,easy&position=1/1", "the position cannot be read: a position has 17 rows"),
        ("game?seats=human,easy&moves=o1-m5,,c1-e5", "move 2, (nothing): write a move as two holes"),
        ("game?seats=human,easy&moves=o1-m5,c1-", "move 2, c1-: write a move as two holes"),
        ("game?seats=human,easy&moves=o1-m5,%FF", "move 2, \u{fffd}: write a move as two holes"),
        ("game?seats=human,easy&moves=o1-m5,m5-l5", "move 2, m5-l5: the marble on m5 belongs to seat 1"),
        (&three_seats, "it has 3 seats, but its position has 2 players"),
    ] {
        let Page::Broken(error) = Page::parse(&format!("#/{link}")) else { panic!("{link} opened") };
        assert!(error.to_string().starts_with(fault), "{link}: {error}");
    }
}
