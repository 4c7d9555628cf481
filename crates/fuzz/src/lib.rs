//! What must hold for each parser, whatever it is given: it does not panic, and what it accepts can be used, written
//! and read back the same.

use sternhalma_app::session::{
    Identity, Input, Page, Progress, Review, Room, RoomCopy, RoomInput, Save, Session, Settings, Stored, StoredDrafts,
    Table, Topic,
};
use sternhalma_protocol::{Author, ClientMessage, Entry, Log, Presence, RelayMessage, RoomId};
use sternhalma_rules::{Players, Position, WrittenMove};

/// Panics if a law is broken. Gives nothing if the parser refused the input.
pub type Check = fn(&[u8]) -> Option<()>;

/// Each parser by name.
pub const CHECKS: [(&str, Check); 6] = [
    ("position", position),
    ("move", written_move),
    ("record", record),
    ("link", link),
    ("save", save),
    ("frame", frames),
];

const ROOM: RoomId = RoomId::from_bytes([7; 16]);

fn text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok()
}

/// An error must have words too.
fn accepted<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.inspect_err(|error| assert!(!error.to_string().is_empty())).ok()
}

fn position(bytes: &[u8]) -> Option<()> {
    let position: Position = accepted(text(bytes)?.parse())?;
    assert_eq!(position.to_string().parse(), Ok(position));
    assert_eq!(position.legal_moves().is_empty(), position.outcome().is_some());
    for play in position.legal_moves().into_iter().step_by(7) {
        let after = position.after(&play.into()).expect("a listed move is legal");
        assert_eq!(after.to_string().parse(), Ok(after));
    }
    Some(())
}

fn written_move(bytes: &[u8]) -> Option<()> {
    let typed = accepted(WrittenMove::from_typing(text(bytes)?));
    let play: WrittenMove = accepted(text(bytes)?.parse()).or(typed)?;
    assert_eq!(play.to_string().parse().as_ref(), Ok(&play));
    let start = Position::start(Players::Six);
    if let Some(route) = accepted(start.route(&play)) {
        assert!(start.legal_moves().contains(&route.to_move()));
    }
    Some(())
}

fn record(bytes: &[u8]) -> Option<()> {
    accepted(Table::import(bytes)).map(|table| use_table(&table))
}

fn link(bytes: &[u8]) -> Option<()> {
    match Page::parse(text(bytes)?) {
        Page::Game(table) | Page::Study(Topic::Review(table)) => use_table(&table),
        Page::NewRoom(table) => show(&in_room(Room::create(ROOM, &table))),
        Page::Broken(error) => return accepted(Err(error)),
        _ => {}
    }
    Some(())
}

/// As each thing that a device stores.
fn save(bytes: &[u8]) -> Option<()> {
    let json = text(bytes)?;
    let uses = [
        stored::<Save>(json).and_then(|save| save.table()).map(|table| use_table(&table)),
        stored::<Settings>(json).map(|settings| use_table(&settings.deal(1))),
        stored::<Progress>(json).map(|progress| _ = progress.crossing().sight()),
        stored::<RoomCopy>(json).map(|copy| show(&in_room(Room::resume(ROOM, Some(copy), Vec::new())))),
        stored::<StoredDrafts>(json).map(|stored| show(&in_room(Room::resume(ROOM, None, stored.drafts)))),
        stored::<Identity>(json).map(drop),
    ];
    uses.into_iter().flatten().next()
}

fn stored<T: Stored + PartialEq>(json: &str) -> Option<T> {
    T::from_json(json).ok().inspect(|value| assert!(T::from_json(&value.to_json()).as_ref() == Ok(value)))
}

/// One on each line, given to a relay's log or to a page as its kind says.
fn frames(bytes: &[u8]) -> Option<()> {
    let (mut log, mut page) = (Log::default(), in_room(Room::resume(ROOM, None, Vec::new())));
    for (line, frame) in text(bytes)?.lines().enumerate() {
        if let Some(message) = accepted(ClientMessage::decode(frame)) {
            assert_eq!(ClientMessage::decode(&message.encode()).as_ref(), Ok(&message));
            let by = Author::from_bytes([line as u8 % 2; 16]);
            if let ClientMessage::Append { at, event } = message
                && log.admit(at, by, &event, &Presence::default()).is_ok()
            {
                log.push(Entry { by, event });
                let told = RelayMessage::Appended { at, entries: log.entries()[at..].to_vec() };
                assert_eq!(RelayMessage::decode(&told.encode()), Ok(told), "a page can read all that a relay takes");
            }
        } else {
            let message = accepted(RelayMessage::decode(frame))?;
            assert_eq!(RelayMessage::decode(&message.encode()).as_ref(), Ok(&message));
            page.update(Input::Room(RoomInput::Heard(message)));
            show(&page);
        }
    }
    Some(())
}

fn in_room(room: Room) -> Session {
    let mut session = Session::new(Settings::default().deal(0));
    session.update(Input::Enter(Box::new(room)));
    session
}

fn use_table(table: &Table) {
    let here = table.on_one_device();
    let Page::Game(linked) = Page::parse(&here.link()) else { panic!("{} does not open", here.link()) };
    assert_eq!((linked.game(), linked.link()), (here.game(), here.link()));
    assert_eq!(Table::import(here.export().as_bytes()).expect("its record opens").game(), here.game());
    Review::new(table.clone()).sight();

    let mut session = Session::new(table.clone());
    for input in [Input::InView(true), Input::Redo, Input::Undo, Input::Redo, Input::PlayOn] {
        session.update(input);
        show(&session);
    }
}

fn show(session: &Session) {
    let table = session.table();
    let _ = (session.scene(), session.status(), table.verdict(), table.rounds());
    let _ = session.room().map(|room| (room.lobby(), room.offer(), room.absence(), room.score()));
}
