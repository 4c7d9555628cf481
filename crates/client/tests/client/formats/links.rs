use sternhalma_client::{
    formats::{Page, link},
    view::errors,
};

use crate::{CLOSE, ONE_TO_GO, Words, game_of};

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
        let link = link::game(&game_of(&query));
        assert_eq!(link[link.find("seats=").unwrap()..], query);
        assert_eq!(Page::parse(&link), Page::Game(Box::new(game_of(&query))));
    }
}

#[test]
fn every_spelling_of_a_link_opens_the_same_game() {
    let plain = game_of(&format!("seats=human,hard&position={ONE_TO_GO} 0&moves=e5-d1"));
    let position = ONE_TO_GO.replace('/', "%2F");
    for query in [
        format!("seats=human%2Chard&position={position}+0&moves=E5%E2%86%92D1"),
        format!("moves=e5-d1,&rules=&seats=Human, HARD&v=1&utm_source=chat&position={position}%200"),
    ] {
        assert_eq!(game_of(&query), plain, "{query}");
    }
}

#[test]
fn a_broken_link_names_its_fault() {
    let three_seats = format!("game?seats=human,easy,easy&position={ONE_TO_GO} 0");
    for (link, fault) in [
        ("gmae", "There is no page called \"gmae\""),
        ("game", "It does not say who plays: add seats, like seats=human,hard"),
        ("game?seats=human", "The game is for 2, 3, 4 or 6 players, not 1"),
        (
            "game?seats=easy,easy,easy,easy,easy",
            "Five players cannot be seated fairly on the star: choose 2, 3, 4 or 6",
        ),
        (
            "game?seats=human,robot",
            "\"robot\" is not a kind of seat: choose human, easy, medium, hard or a level from 1 to 10",
        ),
        ("game?seats=human,easy&v=3", "It is in version 3 of the link format, and this page reads version 2"),
        ("game?seats=human,easy&moves=&moves=o1-m5", "It gives \"moves\" more than once"),
        ("game?seats=human,easy&colours=red,red", "It must give each of the 2 seats a colour of its own"),
        ("game?seats=human,easy&colours=red,blue,red", "It must give each of the 2 seats a colour of its own"),
        ("game?seats=human,easy&name2=abcdefghijklmnopqrstu", "The name \"abcdefghijklmnopqrstu\" is longer than 20"),
        ("game?seats=human,easy&rules=fly", "Unknown house rule \"fly\": choose long-jumps, no-resting"),
        ("game?seats=human,easy&places=1", "\"places\" takes yes or no, not \"1\""),
        ("game?seats=human,easy&position=1/1", "The position cannot be read: a position has 17 rows"),
        ("game?seats=human,easy&moves=o1-m5,,c1-e5", "Move 2, (nothing): write a move as two holes"),
        ("game?seats=human,easy&moves=o1-m5,c1-", "Move 2, c1-: write a move as two holes"),
        ("game?seats=human,easy&moves=o1-m5,%FF", "Move 2, \u{fffd}: write a move as two holes"),
        ("game?seats=human,easy&moves=o1-m5,m5-l5", "Move 2, m5-l5: the marble on m5 belongs to seat 1"),
        (&three_seats, "It has 3 seats, but its position has 2 players"),
    ] {
        let Page::Broken(error) = Page::parse(&format!("#/{link}")) else { panic!("{link} opened") };
        let told = errors::link(error).text();
        assert!(told.starts_with(fault), "{link}: {told}");
    }
}

#[test]
fn every_kind_of_link_survives_what_is_put_after_it() {
    let (room, position) =
        (format!("#/room/{}", "a7".repeat(16)), format!("#/game?seats=human,easy&position={ONE_TO_GO}%200"));
    let games =
        ["game?seats=human,human&moves=o1-m5", "review?seats=human,easy&moves=o1-m5", "room/new?seats=human,friend"];
    let pages = ["", "rules", "games", "learn/3", "tips/blocking", "puzzles/12"];
    let links = games.into_iter().chain(pages).map(|path| format!("#/{path}")).chain([room, position]);
    let tails = [
        ".",
        ",",
        "!",
        "?",
        ").",
        "...",
        "%3E",
        "%22",
        "'",
        "*",
        "_",
        "%E2%80%9D",
        "%E3%80%82",
        "%E2%80%8E",
        "%20",
        "?fbclid=Ab1",
        "&utm_source=chat",
    ];
    for link in links {
        assert!(!matches!(Page::parse(&link), Page::Broken(_)), "{link}");
        for tail in tails {
            assert_eq!(Page::parse(&format!("{link}{tail}")), Page::parse(&link), "{link}{tail}");
        }
    }
    assert_eq!(game_of("seats=human,easy&amp;moves=o1-m5"), game_of("seats=human,easy&moves=o1-m5"));
    assert_eq!(game_of("seats=human,human&name2=Bob)."), game_of("seats=human,human&name2=Bob"));
    assert_eq!(game_of("seats=human,human&name2=Bob?fbclid=Ab1"), game_of("seats=human,human&name2=Bob"));
    for name in ["Bob+Jr.", "Bob+%3A%29"] {
        assert!(link::game(&game_of(&format!("seats=human,human&name2={name}"))).ends_with(name));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_and_offers_the_moves_that_arrived() {
    let game = game_of("seats=human,hard&name1=Ann&rules=long-jumps,no-resting&moves=n4-m8,c1-e5,p2-l7");
    assert!(link::game(&game).starts_with("#/game?length=20&seats="));
    for link in [link::game(&game), link::review(&game), link::game(&game.from_here())] {
        for length in link.find('?').unwrap()..link.len() {
            assert!(matches!(Page::parse(&link[..length]), Page::Broken(_)), "{}", &link[..length]);
        }
    }
    let link = link::game(&game);
    for end in [",p2-n4-l7", "p2-n4-l7", "4-l7"] {
        let Page::Broken(error) = Page::parse(link.strip_suffix(end).unwrap()) else { unreachable!() };
        assert_eq!(
            errors::link(error.clone()).text(),
            "It was cut short on its way, after 2 moves: ask for it again, or open what arrived."
        );
        let arrived = game_of("seats=human,hard&name1=Ann&rules=long-jumps,no-resting&moves=n4-m8,c1-e5");
        assert_eq!(Page::parse(error.remainder().unwrap()), Page::Game(Box::new(arrived)));
    }
    assert!(matches!(Page::parse(&format!("{link},d2-e6")), Page::Game(_)), "moves can be added by hand");
}
