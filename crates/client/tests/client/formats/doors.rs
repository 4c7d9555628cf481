//! What is chosen behind each door, and what became of the settings from before there were doors.

use serde_json::{Value, json};
use sternhalma_ai::Strength;
use sternhalma_client::{
    formats::{Door, Page, Settings, Speed, Stored, Unreadable, link},
    game::{Colour, Control},
    view::doors::{quick_start, starters},
};
use sternhalma_rules::{Players, Seat};

use crate::Words;

fn dealt(settings: &Settings, door: Door) -> String {
    link::game(&settings.deal(door, 0)).replace("#/game?", "")
}

fn version_1(players: usize, seats: [(&str, &str); 6], starter: &Value) -> String {
    let player = |((name, control), colour): ((&str, &str), Colour)| json!({ "given_name": name, "colour": colour.key(), "control": control });
    json!({
        "version": 1, "players": players, "lineup": Vec::from_iter(seats.into_iter().zip(Colour::ALL).map(player)),
        "rules": "long-jumps", "starter": starter, "speed": "fast", "guest_name": "", "knows_the_rules": true,
        "preferences": { "sound": false, "confirm_moves": true, "table_mode": true, "turn_board": false, "letter_keys": true },
    })
    .to_string()
}

#[test]
fn each_door_has_a_link_and_deals_its_own_kind_of_game() {
    let games = Door::ALL.map(|door| dealt(&Settings::default(), door));
    assert_eq!(games, ["seats=human,easy", "seats=human,human", "seats=human,friend"]);
    for door in Door::ALL {
        assert!(matches!(Page::parse(&link::setup(door)), Page::Setup(found) if found == door));
    }
}

#[test]
fn a_choice_behind_one_door_changes_no_other() {
    let mut settings = Settings::default();
    settings.doors[Door::Computer].set_players(Players::Three);
    settings.doors[Door::Computer].set_level(Strength::Hard);
    let games = Door::ALL.map(|door| dealt(&settings, door));
    assert_eq!(games, ["seats=human,hard,hard", "seats=human,human", "seats=human,friend"]);
    let (against, facts) = quick_start(&settings);
    assert_eq!([against.text(), facts.text()], ["Against 2 Hard computers", "3 players · Standard rules"]);
}

#[test]
fn a_colour_that_is_taken_is_swapped() {
    let mut settings = Settings::default();
    for (colour, colours) in [(Colour::Blue, "blue,red"), (Colour::Purple, "purple,red")] {
        settings.doors[Door::Computer].set_colour(0, colour);
        assert_eq!(dealt(&settings, Door::Computer), format!("seats=human,easy&colours={colours}"));
    }
    assert_eq!(Settings::from_json(&settings.to_json()), Ok(settings));
}

#[test]
fn the_starter_gets_seat_1_and_everyone_keeps_their_name_and_colour() {
    let mut settings = Settings::default();
    let seating = &mut settings.doors[Door::Device];
    seating.set_players(Players::Three);
    seating.set_name(0, "Ada");
    seating.set_control(2, Control::Computer(Strength::Hard));
    seating.starter = Some(2);
    let answers = Vec::from_iter(starters(Door::Device, seating).iter().map(|(_, words)| words.text()));
    assert_eq!(answers, ["Ada", "Blue", "Yellow", "At random"]);
    assert_eq!(dealt(&settings, Door::Device), "seats=hard,human,human&colours=yellow,red,blue&name2=Ada");

    settings.doors[Door::Device].set_players(Players::Two);
    assert_eq!(settings.doors[Door::Device].starter, Some(0));
}

#[test]
fn a_random_starter_can_be_anyone() {
    let mut settings = Settings::default();
    settings.doors[Door::Device].set_players(Players::Six);
    settings.doors[Door::Device].starter = None;
    let starters = Vec::from_iter((0..60).map(|seed| settings.deal(Door::Device, seed).lineup()[Seat::FIRST].colour));
    assert!(Colour::ALL.iter().all(|colour| starters.contains(colour)));
}

#[test]
fn play_deals_the_game_that_settings_of_version_1_did() {
    let (ada, bo, easy, hard) = (("Ada", "human"), ("Bo", "human"), ("", "easy"), ("", "hard"));
    for (players, seats, starter, door, game) in [
        (2, [ada, hard, easy, easy, easy, easy], "red", Door::Computer, "human,hard&name1=Ada"),
        (2, [ada, hard, easy, easy, easy, easy], "blue", Door::Computer, "hard,human&colours=blue,red&name2=Ada"),
        (3, [ada, hard, easy, easy, easy, easy], "red", Door::Device, "human,hard,easy&name1=Ada"),
        (2, [ada, bo, easy, easy, easy, easy], "red", Door::Device, "human,human&name1=Ada&name2=Bo"),
        (2, [hard, bo, easy, easy, easy, easy], "red", Door::Device, "hard,human&name2=Bo"),
        (2, [easy; 6], "red", Door::Device, "easy,easy"),
    ] {
        let settings = Settings::from_json(&version_1(players, seats, &json!({ "colour": starter }))).unwrap();
        assert_eq!(settings.doors.last, door, "{game}");
        assert_eq!(settings.deal(door, 0), crate::game_of(&format!("seats={game}&rules=long-jumps")));
        assert_eq!(
            (settings.speed, settings.preferences.sound, settings.preferences.confirm_moves),
            (Speed::Fast, false, true)
        );
        assert_eq!(Settings::from_json(&settings.to_json()), Ok(settings));
    }
}

#[test]
fn settings_of_version_1_keep_chance_and_the_names_of_those_not_playing() {
    let seats = ["A", "B", "C", "D", "E", "F"].map(|name| (name, "human"));
    let seating = Settings::from_json(&version_1(2, seats, &json!("random"))).unwrap().doors[Door::Device].clone();
    assert_eq!((seating.starter, &*crate::name(seating.player(5))), (None, "F"));
    for players in [0, 5, 7] {
        assert_eq!(
            Settings::from_json(&version_1(players, seats, &json!({ "colour": "red" }))),
            Err(Unreadable::Damaged)
        );
    }
}

#[test]
fn settings_of_version_1_keep_their_level_wherever_the_computer_sat() {
    for (first, second) in [(("", "hard"), ("Ann", "human")), (("Ann", "human"), ("Robo", "hard"))] {
        let mut seats = [("", "easy"); 6];
        (seats[0], seats[1]) = (first, second);
        let settings = Settings::from_json(&version_1(2, seats, &json!("random"))).unwrap();
        assert_eq!(settings.doors[Door::Computer].player(1).control, Control::Computer(Strength::Hard));
    }
}

#[test]
fn a_guests_name_fills_the_friends_door_only_while_that_is_empty() {
    let mut settings = Settings::default();
    for name in ["Bob", "Eve"] {
        settings.remember_room_name(name, false);
        assert_eq!(crate::name(settings.doors[Door::Friends].player(0)), "Bob");
    }
}
