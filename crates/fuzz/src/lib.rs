//! What must hold for each parser, whatever it is given: it does not panic, and what it accepts can be used, written
//! and read back the same.

use sternhalma_client::{
    formats::{
        Door, Invitation, Page, Progress, Save, Settings, Stored, link,
        record::{self, Import},
    },
    game::Match,
    i18n::Catalogue,
    learn::{Exercise, Review, Step, Task},
    play::{Input, Session, Touch},
    room::{self, Identity, Room, RoomCopy, StoredDrafts},
    view::{
        Message, Scene, Status, StudyView, Verdict, errors,
        room::{Countdown, Interruption, Lobby, Prompt},
        rounds, score,
    },
};
use sternhalma_protocol::{Author, ClientMessage, Entry, Log, Presence, RelayMessage, RoomId};
use sternhalma_rules::{Players, Position, Record, WrittenMove};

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

thread_local! {
    static ENGLISH: Catalogue = Catalogue::english();
}

fn has_words(message: &Message) {
    assert!(!ENGLISH.with(|english| english.text(message)).is_empty(), "{message:?}");
}

fn text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok()
}

/// An error must have words too.
fn accepted<T>(result: Result<T, impl ToString>) -> Option<T> {
    if let Err(error) = &result {
        assert!(!error.to_string().is_empty());
    }
    result.ok()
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
    if let Err(error) = Record::<String>::read(bytes) {
        assert!(!error.to_string().is_empty());
    }
    // As a browser decodes a chosen file.
    match record::import(&encoding_rs::UTF_8.decode(bytes).0) {
        Ok(Import::Game(game)) => use_game(&game),
        Ok(Import::Link(fragment)) => link(fragment.as_bytes())?,
        Ok(other) => panic!("{other:?} has no law"),
        Err(error) => {
            has_words(&errors::import(error));
            return None;
        }
    }
    Some(())
}

fn link(bytes: &[u8]) -> Option<()> {
    if let Ok(Invitation::Code(code)) = Invitation::read(text(bytes)?) {
        assert_eq!(Invitation::read(&code.to_string()), Ok(Invitation::Code(code)));
    }
    match Page::parse(text(bytes)?) {
        Page::Game(game) | Page::Review(game, _) | Page::Analysis(game, _) => use_game(&game),
        Page::NewRoom(game, pace) => show(&in_room(Room::create(ROOM, &game, pace))),
        Page::Broken(error) => {
            has_words(&errors::link(error));
            return None;
        }
        _ => {}
    }
    Some(())
}

/// As each thing that a device stores.
fn save(bytes: &[u8]) -> Option<()> {
    let json = text(bytes)?;
    let uses = [
        stored::<Save>(json).and_then(|save| save.replay()).map(|game| use_game(&game)),
        stored::<Settings>(json).map(|settings| {
            for door in Door::ALL {
                use_game(&settings.deal(door, 1));
            }
        }),
        stored::<Progress>(json).map(use_progress),
        stored::<RoomCopy>(json).map(|copy| show(&in_room(Room::resume(ROOM, Some(copy), Vec::new())))),
        stored::<StoredDrafts>(json).map(|stored| show(&in_room(Room::resume(ROOM, None, stored.drafts)))),
        stored::<Identity>(json).map(drop),
    ];
    uses.into_iter().flatten().next()
}

fn stored<T: Stored + PartialEq>(json: &str) -> Option<T> {
    let value = T::from_json(json).ok()?;
    assert!(T::from_json(&value.to_json()).as_ref() == Ok(&value));
    Some(value)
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
            page.update(Input::Room(room::Input::Heard(message)));
            show(&page);
        }
    }
    Some(())
}

fn in_room(room: Room) -> Session {
    let mut session = Session::new(Settings::default().deal(Door::Computer, 0));
    session.update(Input::Enter(Box::new(room)));
    session
}

fn use_game(game: &Match) {
    let here = game.on_one_device();
    let fragment = link::game(&here);
    let Page::Game(linked) = Page::parse(&fragment) else { panic!("{fragment} does not open") };
    assert_eq!((linked.history(), link::game(&linked)), (here.history(), fragment));
    let Ok(Import::Game(imported)) = record::import(&record::export(&here)) else { panic!("its record does not open") };
    assert_eq!(imported.history(), here.history());
    has_words(&StudyView::of_review(&Review::new(game.clone())).remark);

    let mut session = Session::new(game.clone());
    for input in [Input::InView(true), Input::Redo, Input::Undo, Input::Redo, Input::PlayOn] {
        session.update(input);
        show(&session);
    }
}

fn use_progress(progress: Progress) {
    let mut exercise = Exercise::new(Task::crossing());
    for play in progress.crossing {
        exercise.update(Step::Touch(Touch::Typed(play)), Settings::default().preferences);
    }
    has_words(&StudyView::of_exercise(&exercise).remark);
}

fn show(session: &Session) {
    let (game, status) = (session.game(), Status::of(session));
    let _ = (Scene::of(session), rounds(game));
    let mut messages = vec![Some(status.headline), status.detail, Verdict::of(game).map(|verdict| verdict.reason)];
    if let Some(room) = session.room() {
        messages.extend([Prompt::offer(room), Prompt::absence(room)].map(|prompt| Some(prompt?.text)));
        messages.extend([
            Some(score(game)),
            Countdown::of(room).map(|clock| clock.time),
            Lobby::of(room).map(|lobby| lobby.rules),
            Interruption::of(room).map(|told| told.detail),
        ]);
    }
    for message in messages.iter().flatten() {
        has_words(message);
    }
}
