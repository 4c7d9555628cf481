use sternhalma_client::formats::{Door, Settings, Stored};
use sternhalma_rules::Seat;

use crate::{Play, game_of, import, name};

#[test]
fn a_name_is_cleaned_alike_from_every_source() {
    let dirty = " \u{202e}B\u{7}o\u{200f}b\u{3164} ";
    let mut typed = Settings::default();
    typed.doors[Door::Computer].set_name(0, dirty);
    let json =
        Settings::default().to_json().replacen(r#"name":"""#, &format!("name\":{}", serde_json::json!(dirty)), 1);
    let mut joined = Settings::default();
    joined.remember_room_name(dirty, false);
    for game in [
        game_of(&format!("seats=human,human&name1={dirty}")),
        import(&format!("Seat 1: red, human, {dirty}\nSeat 2: blue")).unwrap(),
        typed.deal(Door::Computer, 0),
        Settings::from_json(&json).unwrap().deal(Door::Computer, 0),
        joined.deal(Door::Friends, 0),
    ] {
        assert_eq!(name(&game.lineup()[Seat::FIRST]), "Bob");
    }
}

#[test]
fn namesakes_are_told_apart_by_colour() {
    assert_eq!(Play::open("seats=human,human,human&name1=Sam&name3=sam").headline(), "Sam (Red)’s turn");
}

#[test]
fn the_name_given_in_a_room_is_the_name_in_the_next() {
    let mut settings = Settings::default();
    settings.doors[Door::Friends].set_name(0, "Ann");
    settings.remember_room_name("Annie", false);
    assert_eq!(
        (&settings.guest_name[..], &*name(&settings.deal(Door::Friends, 0).lineup()[Seat::FIRST])),
        ("Annie", "Ann")
    );
    settings.remember_room_name("Anna", true);
    assert_eq!(
        (&settings.guest_name[..], &*name(&settings.deal(Door::Friends, 0).lineup()[Seat::FIRST])),
        ("Anna", "Anna")
    );
}
