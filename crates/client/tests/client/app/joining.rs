//! Codes, "Join a game", and links to a seat.

use sternhalma_client::{
    app::{Destination, Input, Screen, Shelf},
    formats::{Door, Invitation, InvitationError, Pace},
    game::Control,
    room::{self, Intent, Outage},
    view::room::{Lobby, complaint, seat_link},
};
use sternhalma_protocol::{Closing, Finding, RelayMessage};

use super::{Relay, Tab};
use crate::Words;

const ROOM: &str = "#/room/0123456789abcdef0123456789abcdef";

fn lobby(tab: &Tab) -> Lobby {
    Lobby::of(tab.room()).unwrap()
}

fn told(tab: &Tab) -> String {
    let Screen::Join(joining) = tab.app.screen() else { panic!("{} asks for no code", tab.address()) };
    complaint(joining).text()
}

fn link_to_seat(relay: &mut Relay, tab: &mut Tab) -> String {
    tab.tell_room(room::Input::WantSeatKey);
    relay.serve(&mut [tab]);
    seat_link(tab.room()).unwrap()
}

#[test]
fn a_code_is_read_however_it_is_typed_or_passed_on() {
    let typed = [
        "K7M2QX",
        "k7m-2qx",
        " K 7 M 2 Q X\r\n",
        "K7M–2QX.",
        "“K7M 2QX”",
        "Ｋ７Ｍ－２ＱＸ",
        "K٧M٢QX",
        "K7MZQX",
        "\u{feff}\u{200e}K7M\u{a0}2QX",
        "Play Chinese checkers with me. The code is K7M-2QX.",
        "[31/12/26, 20:14] Ann: thanks, see 7pm? use k7m2qx!",
        "code: K7MZQX please",
        "Code K7M - 2QX in 2weeks",
        "代码是K7M-2QX快来",
        "the 2nd code, K7M 2QX, or again K7M-2QX",
        "https://example.org/#/join/k7m-2qx",
        "Go to https://example.org/#/join and type K7M2QX",
    ];
    for text in typed {
        assert_eq!(Invitation::read(text), Ok(Invitation::Code("K7M2QX".parse().unwrap())), "{text}");
    }
}

#[test]
fn a_rooms_link_goes_before_its_code_and_any_other_link() {
    let message = format!("Rules: https://example.org/#/rules. The code is K7M-2QX (https://example.org/{ROOM})");
    assert!(matches!(Invitation::read(&message), Ok(Invitation::Link(link)) if link.starts_with(ROOM)));
    assert_eq!(Invitation::read("example.org/#/rules"), Ok(Invitation::Link("#/rules".into())));
    assert_eq!(Invitation::read(&"K7M2QX ".repeat(10_000)), Err(InvitationError::TooLong));
}

#[test]
fn what_leads_nowhere_says_why() {
    let (mut relay, mut tab) = (Relay::default(), Tab::at("#/join"));
    assert_eq!(told(&tab), "");
    let faults = [
        ("", "There is no code or link"),
        ("K7M2Q", "There is no code or link"),
        ("K7M2Q0", "never 0, 1, I, L or O"),
        ("see you at 123456", "There is no code or link"),
        ("K7M2QX or A3C4DE", "could be K7M-2QX or A3C-4DE"),
        (&ROOM[..20], "This link does not work"),
        ("k7m2qx", "No room has the code K7M-2QX"),
    ];
    for (text, words) in faults {
        tab.send(Input::Invited(text.into()));
        relay.serve(&mut [&mut tab]);
        assert!(told(&tab).contains(words), "{text}: {}", told(&tab));
    }
    let answers = [
        (room::Input::Heard(RelayMessage::Found(Finding::TooManyTries)), "Too many wrong codes"),
        (room::Input::Lost(Outage::Unreachable), "No relay answers"),
        (room::Input::Lost(Outage::Closed(Closing::Malformed)), "relay is older"),
    ];
    for (answer, words) in answers {
        tab.send(Input::Invited("K7M2QX".into()));
        tab.send(Input::Finder(answer));
        assert!(told(&tab).contains(words) && tab.pending.code.is_none(), "{}", told(&tab));
    }
}

#[test]
fn a_code_leads_in_until_the_last_seat_is_taken() {
    let (mut relay, mut ann) = (Relay::default(), Tab::at("#/room/new?seats=human,friend"));
    relay.serve(&mut [&mut ann]);
    let link = format!("#/join/{}", lobby(&ann).code.unwrap());
    let mut bob = Tab::at(&link);
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!((bob.address(), lobby(&bob).code), (ann.address(), None));
    bob.intend(Intent::Join("Bob".into()));
    let mut late = Tab::at("#/");
    relay.serve(&mut [&mut ann, &mut bob]);
    late.visit(&link);
    relay.serve(&mut [&mut late]);
    assert_eq!(lobby(&ann).code, None);
    assert!(told(&late).contains("lapsed"));
}

#[test]
fn the_host_chooses_the_seats_and_the_pace_before_the_room_opens() {
    let (mut relay, mut ann) = (Relay::default(), Tab::at("#/new/friends"));
    ann.change_settings(|settings| {
        settings.doors[Door::Friends].set_players(3.try_into().unwrap());
        settings.doors[Door::Friends].set_control(2, "hard".parse::<Control>().unwrap());
        settings.pace = Pace::Days(3);
    });
    ann.reload();
    ann.go(Destination::NewGame(Door::Friends));
    let mut bob = Tab::at(ann.address());
    relay.serve(&mut [&mut ann, &mut bob]);
    assert_eq!(lobby(&bob).rules.text(), "3 players · 3 days a move · standard rules · Red starts");
    assert_eq!(lobby(&ann).headline.text(), "Waiting for 1 player");
}

#[test]
fn a_seat_link_gives_that_seat_with_the_hosts_rights_and_nothing_else() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let (link, secret) = (link_to_seat(&mut relay, &mut ann), ann.pending.socket.as_ref().unwrap().secret);
    let mut phone = Tab::at("#/join");
    phone.send(Input::Invited(format!("https://example.org/{link}")));
    phone.reload();
    relay.serve(&mut [&mut phone, &mut bob]);
    assert_eq!((phone.address(), phone.headline().as_str()), (ann.address(), "Your turn"));
    assert!(lobby(&phone).is_host);
    phone.visit("#/room/new?seats=human,friend");
    let keys = [secret, phone.pending.followed[0].secret];
    assert!(!keys.contains(&phone.pending.socket.as_ref().unwrap().secret));

    bob.visit(&link);
    relay.serve(&mut [&mut bob]);
    assert_eq!([bob.headline(), bob.detail()], ["Ann is away", "This device already has a seat here, and keeps it."]);
}

#[test]
fn a_seat_link_that_is_cut_or_out_of_date_says_so() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let link = link_to_seat(&mut relay, &mut bob);
    assert!(matches!(Tab::at(&link[..link.len() - 1]).app.screen(), Screen::Broken(_)));
    ann.intend(Intent::Reseat(1, room::Reseating::Free));
    let mut phone = Tab::at(&link);
    relay.serve(&mut [&mut ann, &mut phone]);
    assert_eq!(phone.detail(), "That link’s seat has been freed, or the link is mistyped.");

    // She has discarded her copy, so nothing tells that she has a seat of her own.
    let room = ann.address().to_owned();
    let key = ann.list(Shelf::Rooms).remove(0).key;
    ann.send(Input::Discard(key));
    for link in [&link, "#/", &room] {
        ann.visit(link);
        relay.serve(&mut [&mut ann]);
    }
    assert_eq!(ann.headline(), "Your turn");
}

#[test]
fn a_tab_that_was_watching_takes_the_seat_that_another_tab_brings() {
    let (mut relay, mut ann, mut bob) = Relay::with_friends("seats=human,friend&name1=Ann");
    let (link, mut watching) = (link_to_seat(&mut relay, &mut bob), Tab::at(ann.address()));
    relay.serve(&mut [&mut watching]);
    let mut seated = watching.beside(&link);
    relay.serve(&mut [&mut seated]);
    seated.leave();
    ann.tap("o1-m5");
    relay.serve(&mut [&mut ann, &mut seated, &mut watching]);
    assert_eq!((watching.headline().as_str(), seated.beside("#/").app.waiting_rooms()), ("Your turn", 1));
}
