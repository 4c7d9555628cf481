use sternhalma_client::{formats::Page, room::Room, view::errors};
use sternhalma_protocol::{ClientMessage, Log, MAX_FRAME_BYTES, Presence, RoomId};
use sternhalma_rules::{Game, Move, Players, Position};

use crate::{Words, game_of};

const ID: &str = "000102030405060708090a0b0c0d0e0f";

#[test]
fn a_room_link_is_read_as_chat_apps_leave_it() {
    for fragment in [
        format!("#/room/{ID}"),
        format!("#/room/{ID}/"),
        format!("#/room/{}).", ID.to_uppercase()),
        format!("#/room/{ID}?from=chat"),
    ] {
        assert_eq!(Page::parse(&fragment), Page::Room(ID.parse().unwrap()));
    }
}

#[test]
fn a_bad_room_link_names_its_fault() {
    let cases = [
        ("#/room/00010203", "may have been cut short"),
        ("#/room/new", "does not say who plays"),
        ("#/room/new?seats=hard,hard", "needs a seat for a person"),
        ("#/room/new?seats=human,friend,friend,friend,friend", "Five players"),
        ("#/room/new?seats=human,friend&moves=o1-i5", "Move 1, o1-i5"),
        ("#/game?seats=human,friend", "needs a room"),
    ];
    for (fragment, cause) in cases {
        let Page::Broken(error) = Page::parse(fragment) else { panic!("{fragment} opens") };
        let told = errors::link(error).text();
        assert!(told.contains(cause), "{fragment}: {told}");
    }
}

#[test]
fn the_longest_game_with_the_longest_names_fits_a_new_room() {
    let mut game = Game::new(Position::start(Players::Six));
    while let Some(longest) = game.position().legal_moves().into_iter().max_by_key(|play: &Move| play.to_string().len())
    {
        game.play(&longest.into()).unwrap();
    }
    let moves: Vec<String> = game.turns().map(|(_, route)| route.to_string()).collect();
    assert_eq!(moves.len(), 1800);
    let names: String = (1..=6).map(|seat| format!("&name{seat}={}", "🎲".repeat(20))).collect();
    let game = game_of(&format!("seats={}{names}&moves={}", ["human"; 6].join(","), moves.join(",")));

    let event = Room::create(RoomId::from_bytes([0; 16]), &game, Default::default()).drafts()[0].event.clone();
    assert_eq!(Log::default().admit(0, ID.parse().unwrap(), &event, &Presence::default()), Ok(()));
    assert!(ClientMessage::Append { at: 0, event }.encode().len() <= MAX_FRAME_BYTES);
}
