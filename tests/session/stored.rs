use sternhalma_ai::Level;
use sternhalma_app::session::{Colour, Command, Control, Input, Save, Settings, Speed, Starter};
use sternhalma_rules::{Players, Seat};

use crate::{Play, table};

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
        let reopened = Save::of(&dealt, 0).table().unwrap();
        assert_eq!(reopened.player(Seat::FIRST).name(), dealt.player(Seat::FIRST).name());
    }
}

#[test]
fn settings_round_trip_and_damaged_ones_are_refused() {
    let mut settings = Settings::default();
    settings.set_name(Colour::White, "Kept though unseated");
    settings.speed = Speed::Fast;
    let json = settings.to_json();
    assert_eq!(Settings::from_json(&json), Some(settings));
    for (good, bad) in
        [("\"version\":1", "\"version\":2"), ("\"players\":2", "\"players\":5"), ("blue", "red"), ("}", "")]
    {
        assert_eq!(Settings::from_json(&json.replace(good, bad)), None, "{bad}");
    }
}

#[test]
fn a_save_has_its_documented_form() {
    let json =
        r##"{"version":1,"link":"#/game?seats=human,hard&moves=o1-m5","redo":[],"played_at":7,"in_progress":true}"##;
    let game = table("seats=human,hard&moves=o1-m5");
    assert_eq!(Save::of(&game, 7).to_json(), json);
    assert_eq!(Save::from_json(json).unwrap().table(), Some(game));
    assert_eq!(Save::from_json(&json.replace("\"version\":1", "\"version\":2")), None);
    assert_eq!(Save::from_json(&json.replace("o1-m5", "o1-i5")).unwrap().table(), None);
}

#[test]
fn a_save_keeps_what_can_be_redone() {
    let mut play = Play::open("seats=human,easy&moves=o1-m5,c1-e5");
    play.send(Input::Undo);
    let save = Save::of(play.session.table(), 0);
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
