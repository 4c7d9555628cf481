use sternhalma_ai::Level;
use sternhalma_app::session::{
    Colour, Command, Control, Input, Save, Settings, Speed, Starter, StorageFault, Stored, Tally, Tone, Unreadable,
};
use sternhalma_rules::{Players, Seat};

use crate::{ONE_TO_GO, Play, table};

#[test]
fn the_starter_gets_seat_1_and_everyone_keeps_their_name_and_colour() {
    let mut settings = Settings::default();
    assert_eq!(settings.deal(0).link(), "#/game?seats=human,easy");
    settings.set_players(Players::Three);
    settings.set_name(Colour::Red, "Ada");
    settings.set_control(Colour::Yellow, Control::Computer(Level::Hard));
    settings.starter = Starter::Colour(Colour::Yellow);
    assert_eq!(settings.deal(0).link(), "#/game?seats=hard,human,easy&colours=yellow,red,blue&name2=Ada");

    settings.set_players(Players::Two);
    assert_eq!(settings.starter, Starter::Colour(Colour::Red));
}

#[test]
fn a_random_starter_can_be_anyone() {
    let mut settings = Settings::default();
    settings.set_players(Players::Six);
    settings.starter = Starter::Random;
    let starters: Vec<_> = (0..60).map(|seed| settings.deal(seed).player(Seat::FIRST).colour).collect();
    assert!(Colour::ALL.iter().all(|colour| starters.contains(colour)));
}

#[test]
fn any_name_that_can_be_set_survives_a_link() {
    for name in [" Zoë & Al, Jr. ", "<b>100%</b> #1?", &"🦀".repeat(30), "   "] {
        let mut settings = Settings::default();
        settings.set_name(Colour::Red, name);
        let dealt = settings.deal(0);
        let reopened = Save::from_json(&Save::of(&dealt, 0, true).to_json()).unwrap().table().unwrap();
        assert_eq!(reopened.player(Seat::FIRST).name(), dealt.player(Seat::FIRST).name());
    }
}

#[test]
fn settings_round_trip_and_damaged_ones_are_refused() {
    let mut settings = Settings::default();
    settings.set_name(Colour::White, "\"Kept\" \\ \u{1}\t🦀 }\\");
    settings.speed = Speed::Fast;
    settings.preferences.sound = false;
    let json = settings.to_json();
    assert_eq!(Settings::from_json(&json), Ok(settings));
    for (good, bad) in
        [("\"version\":1", "\"version\":0"), ("\"players\":2", "\"players\":5"), ("blue", "red"), ("}", "")]
    {
        assert_eq!(Settings::from_json(&json.replace(good, bad)), Err(Unreadable::Damaged), "{bad}");
    }
}

#[test]
fn settings_are_damaged_if_a_name_is_longer_than_a_save_allows() {
    let named = |name: &str| Settings::default().to_json().replacen(r#"name":"""#, &format!(r#"name":"{name}""#), 1);
    assert_eq!(Settings::from_json(&named(&"ë".repeat(20))).unwrap().lineup()[0].name(), "ë".repeat(20));
    assert_eq!(Settings::from_json(&named(&"ë".repeat(21))), Err(Unreadable::Damaged));
}

const SAVE: &str = r##"{"version":1,"link":"#/game?seats=human,hard&moves=o1-m5","redo":[],"played_at":7,"in_progress":true,"begun_here":true,"aids":{"hints":false,"undo":false}}"##;

#[test]
fn a_save_has_its_documented_form() {
    let game = table("seats=human,hard&moves=o1-m5");
    assert_eq!(Save::of(&game, 7, true).to_json(), SAVE);
    assert_eq!(Save::from_json(SAVE).unwrap().table(), Some(game));
    assert_eq!(Save::from_json(&SAVE.replace("o1-m5", "o1-i5")).unwrap().table(), None);
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one_whatever_else_it_holds() {
    let newer = r#"{"games": [{"a": [1.5e3, null, "\"}"], "b": {}}, []], "version": 2, "more": true}"#;
    assert_eq!(Save::from_json(newer), Err(Unreadable::Newer));
    for length in 0..SAVE.len() {
        assert_eq!(Save::from_json(&SAVE[..length]), Err(Unreadable::Damaged));
    }
    assert_eq!(Save::from_json(&format!("{{\"a\":{}", "[".repeat(100_000))), Err(Unreadable::Damaged));
}

#[test]
fn a_failed_save_is_shown_until_one_works() {
    let mut play = Play::open("seats=human,human");
    play.send(Input::Saved(Err(StorageFault::Full)));
    play.tap("o1-m5");
    let status = play.session.status();
    assert_eq!((&status.detail[..], status.tone), (StorageFault::Full.sentence(), Tone::Notice));
    play.send(Input::Saved(Ok(())));
    assert_eq!(play.session.status().detail, "Pick a marble to move.");
}

#[test]
fn the_tally_counts_one_persons_finished_games_against_the_strongest_computer() {
    let ended = |seats: &str| table(&format!("seats={seats}&position={ONE_TO_GO} 0&moves=e5-d1"));
    let games = ["human,hard", "human,hard", "hard,human", "easy,human", "human,human", "easy,hard"].map(ended);
    let going_on = table("seats=human,medium&moves=o1-m5");
    let tallies = Tally::of(&games.iter().chain([&going_on]).collect::<Vec<_>>());
    assert_eq!(tallies.map(|tally| (tally.won, tally.lost)), [(0, 1), (0, 0), (2, 1)]);
}

#[test]
fn a_save_keeps_what_can_be_redone() {
    let mut play = Play::open("seats=human,easy&moves=o1-m5,c1-e5");
    play.send(Input::Undo);
    let save = Save::of(play.session.table(), 0, true);
    assert!(save.in_progress);
    play.send(Input::Open(Box::new(save.table().unwrap())));
    play.send(Input::Redo);
    assert_eq!(play.moves(), "o1-m5,c1-e5");
    assert_eq!(Save::from_json(&save.to_json().replace("c1-e5", "c1-i5")).unwrap().table(), None);
}

#[test]
fn a_game_is_saved_as_it_opens_if_it_has_moves_to_lose() {
    let mut play = Play::open("seats=human,human");
    assert_eq!(play.send(Input::Open(Box::new(table("seats=human,human&moves=o1-m5")))), [Command::Save]);
    assert_eq!(play.send(Input::Open(Box::new(table("seats=human,human")))), []);
}
