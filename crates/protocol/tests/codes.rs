//! Room codes.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma_protocol::{RoomCode, RoomId};

#[test]
fn a_code_has_no_look_alike_and_is_routed_as_its_room_is() {
    let (mut rng, mut symbols) = (Xoshiro256PlusPlus::seed_from_u64(1), BTreeSet::new());
    for first_byte in 0..=u8::MAX {
        let room = RoomId::from_bytes([first_byte; 16]);
        let code = RoomCode::draw(room, || rng.next_u64());
        let text = code.to_string();
        assert_eq!((text.len(), text.to_lowercase().parse()), (6, Ok(code)));
        assert!(text.contains(char::is_numeric) && text.contains(char::is_alphabetic), "{text}");
        assert_eq!(code.route().to_string()[..1], room.to_string()[..1]);
        symbols.extend(text.chars());
    }
    assert_eq!(String::from_iter(symbols), "23456789ACDEFGHJKMNPQRTVWXY");
}

#[test]
fn a_look_alike_is_read_as_what_was_meant_or_refused() {
    assert_eq!("bsu zac".parse::<RoomCode>().unwrap().to_string(), "85V2AC");
    for text in ["", "K7M2Q", "K7M2QXA", "K7M2Q0", "K7M2QO", "K7M2Q1", "K7M2QI", "K7M2Ql", "K7M2QХ"] {
        assert!(text.parse::<RoomCode>().is_err(), "{text}");
    }
}

/// Pages and relays of different builds must agree on it.
#[test]
fn the_route_never_changes() {
    assert_eq!("K7M2QX".parse::<RoomCode>().unwrap().route().to_string(), format!("a{}", "0".repeat(31)));
}
