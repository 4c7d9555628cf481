//! The frames, to the letter.

use sternhalma_protocol::{ClientMessage, Refusal, RelayMessage, RoomId};

const ID: &str = "000102030405060708090a0b0c0d0e0f";

#[test]
fn each_frame_is_read_and_written_back_unchanged() {
    let to_relay = [
        r#"{"hello":{"protocol":1,"secret":"ID"}}"#,
        r#"{"append":{"at":0,"event":{"open":{"seats":[{"person":"Ann"},null,{"computer":"hard"}],"setup":"room=1"}}}}"#,
        r#"{"append":{"at":1,"event":{"sit":{"seat":1,"occupant":{"person":"Bob"}}}}}"#,
        r#"{"append":{"at":2,"event":{"lend":1}}}"#,
        r#"{"append":{"at":3,"event":{"vacate":1}}}"#,
        r#"{"append":{"at":4,"event":{"act":"move o1-m5"}}}"#,
        r#"{"idle":true}"#,
        r#""ping""#,
    ];
    for frame in to_relay.map(|frame| frame.replace("ID", ID)) {
        assert_eq!(ClientMessage::decode(&frame).unwrap().encode(), frame);
    }
    let from_relay = [
        r#"{"welcome":{"you":"ID","log":[],"presence":{"seats":[],"host":false,"watchers":1}}}"#,
        r#"{"appended":{"at":4,"entries":[{"by":"ID","event":{"act":"move o1-m5"}}]}}"#,
        r#"{"appended":{"at":5,"entries":[{"by":"ID","event":{"sit":{"seat":1,"occupant":{"person":"\"🦀\u0001]\\"}}}}]}}"#,
        r#"{"refused":{"at":4,"reason":"seat_taken"}}"#,
        r#"{"presence":{"seats":[0,1],"host":true,"watchers":0}}"#,
        r#""pong""#,
    ];
    for frame in from_relay.map(|frame| frame.replace("ID", ID)) {
        assert_eq!(RelayMessage::decode(&frame).unwrap().encode(), frame);
    }
}

#[test]
fn a_newer_relay_may_add_fields_and_reasons() {
    let frame = r#"{"refused":{"at":4,"reason":"eclipse","until":[1,2]}}"#;
    assert_eq!(RelayMessage::decode(frame), Ok(RelayMessage::Refused { at: 4, reason: Refusal::Other }));
    assert!(RelayMessage::decode(r#"{"appended":{"at":4,"entries":[{"event":{"dance":1}}]}}"#).is_err());
    assert!(RelayMessage::decode(&frame.replace("[1,2]", &"[".repeat(100_000))).is_err());
}

#[test]
fn an_id_is_exactly_32_hexadecimal_digits() {
    assert_eq!(ID.to_uppercase().parse::<RoomId>().unwrap().to_string(), ID);
    for text in ["", &ID[1..], &format!("0{ID}"), &format!("+{}", &ID[1..]), &"é".repeat(16)] {
        assert!(text.parse::<RoomId>().is_err(), "{text}");
    }
}

#[test]
fn a_secret_does_not_show_in_debug_output() {
    let hello = ClientMessage::Hello { protocol: 1, secret: ID.parse().unwrap() };
    assert_eq!(format!("{hello:?}"), "Hello { protocol: 1, secret: Secret(..) }");
}

#[test]
fn each_frame_of_version_2_is_read_and_written_back_unchanged() {
    for line in include_str!("../../../tests/promises/2/frames.txt").lines() {
        let (way, frame) = line.split_once(' ').unwrap();
        let written = if way == ">" {
            ClientMessage::decode(frame).map(|it| it.encode())
        } else {
            RelayMessage::decode(frame).map(|it| it.encode())
        };
        assert_eq!(written.as_deref(), Ok(frame));
    }
}
