//! Which screen and which game are showing, kept in step with the address bar.

use sternhalma_ai::Rung;
use sternhalma_protocol::RoomId;

use super::{
    command::{Command, Context},
    history::HistoryEntry,
    input::Destination,
    joining::Joining,
    library::Library,
    reviewing,
    screen::Screen,
    slot::Slot,
    state::{App, Exit},
    storage::{self, GameId, OPEN_KEY},
};
use crate::{
    formats::{Door, LinkError, Pace, Page, link},
    game::{Control, Match, rematch},
    learn::Analysis,
    play,
    room::{Room, RoomCopy},
};

/// Opening the site afresh goes on with the game that was showing last, unless that was left or is over.
pub fn arrive(app: &mut App, cx: &mut Context) {
    let is_fresh_visit = app.entry.fragment.is_empty() && app.entry.is_new();
    let last = cx.device.storage().read(OPEN_KEY).filter(|_| is_fresh_visit).and_then(|key| GameId::from_key(&key));
    if let Some(id @ GameId::Room(room)) = &last
        && storage::load(cx.device, &id.key()).is_some_and(|copy: RoomCopy| copy.in_progress)
    {
        enter_room(app, *room, cx);
    } else if let Some((slot, game)) = last.and_then(|id| Slot::load(id, cx.device))
        && game.is_in_progress()
    {
        app.open.open(slot, game, cx);
        show(app, Screen::Game, cx);
    } else {
        follow_address(app, cx);
    }
}

/// Back closes a dialog, if one is open, and goes no further.
pub fn follow_history(app: &mut App, entry: HistoryEntry, has_dialog: bool, cx: &mut Context) {
    if has_dialog && !entry.is_new() {
        cx.commands.push(Command::CloseDialog);
        // Pushing an empty fragment would keep the address that Back has gone to.
        let fragment = if app.entry.fragment.is_empty() { "#/".to_owned() } else { app.entry.fragment.clone() };
        push(app, fragment, cx);
        return;
    }
    let is_same_page = entry.fragment == app.entry.fragment && !matches!(app.screen, Screen::Game);
    app.entry = entry;
    if is_same_page { write_address(app, cx) } else { follow_address(app, cx) }
}

/// Asks first if that would lose a game that could not be saved.
pub fn go(app: &mut App, destination: Destination, cx: &mut Context) {
    app.open.save_if_lost(cx);
    let replaces_game = match &destination {
        Destination::NewGame(_) | Destination::Game(_) | Destination::Imported(_) | Destination::AgainWithRule => true,
        Destination::LadderGame(_) => true,
        // The game's own screen asks in its own words.
        Destination::Home => !matches!(app.screen, Screen::Game),
        Destination::Saved(id) => app.open.id().as_ref() != Some(id),
        _ => false,
    };
    if replaces_game && app.open.is_at_stake() {
        cx.commands.push(Command::ConfirmLoss(destination));
    } else {
        go_anyway(app, destination, cx);
    }
}

pub fn go_anyway(app: &mut App, destination: Destination, cx: &mut Context) {
    // So that Back finds the review where it was left.
    if let Some(place) = app.review().map(|review| link::review_at(review.game(), review.cursor())) {
        replace(app, place, cx);
    }
    match destination {
        Destination::Home if would_lose_game(app) => ask_to_leave(app, Exit::Button, cx),
        Destination::Home => leave(app, Exit::Button, cx),
        Destination::NewGame(door) => go_through(app, door, cx),
        Destination::Rematch => go_to_new_game(app, rematch::next_game(app.session().game()), cx),
        Destination::NextLevel => go_to_next_level(app, cx),
        Destination::LadderGame(rung) => go_to_ladder_game(app, rung, cx),
        Destination::AgainWithRule => go_again_with_rule(app, cx),
        Destination::Game(game) => go_to_new_game(app, *game, cx),
        Destination::Imported(game) => {
            let (slot, game) = Slot::for_import(*game, cx.device);
            app.open.open(slot, game, cx);
            push_game(app, cx);
            app.open.save(cx);
        }
        Destination::OpenGame => push_game(app, cx),
        // What is stored may be behind the game in play.
        Destination::Saved(id) if app.open.id().as_ref() == Some(&id) => push_game(app, cx),
        Destination::Saved(GameId::Room(room)) => {
            let entered = app.open.enter_room(room, cx);
            push(app, app.open.link(), cx);
            show_room(app, entered, cx);
        }
        Destination::Saved(id) => {
            if let Some((slot, game)) = Slot::load(id, cx.device) {
                app.open.open(slot, game, cx);
                push_game(app, cx);
            }
        }
        Destination::Link(fragment) => {
            app.entry = HistoryEntry { fragment, state: None };
            cx.commands.push(Command::Push(app.entry.clone()));
            follow_address(app, cx);
        }
    }
}

fn go_through(app: &mut App, door: Door, cx: &mut Context) {
    if app.settings.doors.last != door {
        app.settings.doors.last = door;
        app.store_settings(cx);
    }
    let game = app.settings.deal(door, cx.device.seed().into());
    if door == Door::Friends {
        go_to_new_room(app, &game, app.settings.pace, cx);
    } else {
        go_to_new_game(app, game, cx);
    }
}

/// The computer's door follows, so that Play does not lead back down.
fn go_to_next_level(app: &mut App, cx: &mut Context) {
    let Some(level) = rematch::next_level(app.session().game()) else { return };
    let doors = &mut app.settings.doors;
    if !matches!(doors[Door::Computer].player(1).control, Control::Computer(chosen) if chosen > level) {
        doors[Door::Computer].set_level(level);
    }
    doors.last = Door::Computer;
    app.store_settings(cx);
    go_to_new_game(app, rematch::against(app.session().game(), level), cx);
}

fn go_to_ladder_game(app: &mut App, rung: Rung, cx: &mut Context) {
    app.ladder.refresh(cx.device);
    match app.ladder.waiting() {
        Some((id, _)) => go_anyway(app, Destination::Saved(id.clone()), cx),
        None => go_to_new_game(app, app.ladder.new_game(rung, &app.settings, cx.device), cx),
    }
}

/// The rule stays on for later games too.
fn go_again_with_rule(app: &mut App, cx: &mut Context) {
    let Some((_, blockade)) = app.session().game().position().blockade() else { return };
    app.settings.set_rules(app.settings.rules().with(blockade.remedy(), true));
    app.store_settings(cx);
    go_to_new_game(app, rematch::with_rule(app.session().game(), blockade.remedy()), cx);
}

pub fn go_to_new_game(app: &mut App, game: Match, cx: &mut Context) {
    app.open.open(Slot::fresh(&game, cx.device), game, cx);
    push_game(app, cx);
}

pub fn go_to_new_room(app: &mut App, game: &Match, pace: Pace, cx: &mut Context) {
    let created = app.open.create_room(game, pace, cx);
    push(app, app.open.link(), cx);
    show_room(app, created, cx);
}

/// In place of the page that is showing.
pub fn enter_room(app: &mut App, room: RoomId, cx: &mut Context) {
    let entered = app.open.enter_room(room, cx);
    show_room(app, entered, cx);
}

pub fn answer_leaving(app: &mut App, is_leaving: bool, cx: &mut Context) {
    match app.leaving {
        Some(exit) if is_leaving => leave(app, exit, cx),
        Some(_) => show(app, Screen::Game, cx),
        None => {}
    }
}

/// Has a reload lead to `fragment`, with the open game behind it.
pub fn replace(app: &mut App, fragment: String, cx: &mut Context) {
    let entry = HistoryEntry::shown(fragment, app.open.stored_id().as_ref());
    if entry != app.entry {
        app.entry = entry.clone();
        cx.commands.push(Command::Replace(entry));
    }
}

/// Puts the game as it stands into the address bar, if the game is what is showing.
pub fn write_address(app: &mut App, cx: &mut Context) {
    app.open.has_new_address = false;
    if !matches!(app.screen, Screen::Game) {
        return replace(app, app.entry.fragment.clone(), cx);
    }
    replace(app, app.open.link(), cx);
    if let Some(id) = app.open.stored_id() {
        // Without it a fresh visit shows the first screen, and no more.
        let _ = cx.device.storage().write(OPEN_KEY, &id.key());
    }
}

fn follow_address(app: &mut App, cx: &mut Context) {
    let page = Page::parse(&app.entry.fragment);
    if matches!(page, Page::Lesson(_) | Page::Tips(_) | Page::Puzzles(_)) {
        app.progress.sync(cx.device);
    }
    let over_game = match page {
        Page::Setup(door) => Screen::Setup(door),
        Page::Join(code) => {
            let mut joining = Joining::Asking;
            if !code.is_empty() {
                joining.read(&code);
            }
            Screen::Join(joining)
        }
        Page::Rules => Screen::Rules,
        Page::Games => Screen::Games(Box::new(Library::all(None, app.glances(), cx.device))),
        Page::Lesson(name) => Screen::lesson(&name, app.progress()),
        Page::Tips(name) => Screen::tip(&name, app.progress()),
        Page::Puzzles(name) => Screen::puzzle(&name, app.progress()),
        Page::Review(game, bookmark) => Screen::Review(Box::new(reviewing::open(*game, bookmark.moves, cx.device))),
        Page::Analysis(game, bookmark) => Screen::Analysis(Box::new(Analysis::new(*game, bookmark))),
        Page::Ladder => {
            app.ladder.refresh(cx.device);
            Screen::Ladder
        }
        Page::Home if would_lose_game(app) => {
            // The browser has gone there already, so return to the game and ask from there.
            push_game(app, cx);
            return ask_to_leave(app, Exit::History, cx);
        }
        Page::Home => {
            close_game(app, cx);
            return show_home(app, cx);
        }
        Page::Broken(error) => return show(app, Screen::Broken(error), cx),
        Page::Game(linked) => {
            let saved = app.entry.game().and_then(|id| Slot::load(id, cx.device));
            let (slot, game) = saved.unwrap_or_else(|| Slot::for_link(*linked, app.entry.game(), cx.device));
            app.open.open(slot, game, cx);
            return show(app, Screen::Game, cx);
        }
        Page::NewRoom(game, pace) => {
            let created = app.open.create_room(&game, pace, cx);
            return show_room(app, created, cx);
        }
        Page::Room(room) => return enter_room(app, room, cx),
        Page::Seat(room, key) => {
            let entered = app.open.enter_seat(room, key, cx);
            return show_room(app, entered, cx);
        }
    };
    reopen_game_behind(app, &over_game, cx);
    show(app, over_game, cx);
}

/// A history entry remembers the game behind it, so that the way back survives a reload and a side game.
fn reopen_game_behind(app: &mut App, screen: &Screen, cx: &mut Context) {
    let behind = app.entry.game();
    if app.entry.is_new() || behind == app.open.stored_id() || app.open.is_at_stake() {
        return;
    }
    app.open.close(cx);
    match (behind.clone().and_then(|id| Slot::load(id, cx.device)), behind, screen) {
        (Some((slot, game)), ..) => app.open.open(slot, game, cx),
        // If the room cannot be entered, the page has nothing behind it.
        (_, Some(GameId::Room(room)), _) => app.open.enter_room(room, cx).unwrap_or_default(),
        // A finished game that a link opened is stored nowhere else.
        (_, Some(_), Screen::Review(review)) => {
            app.open.open(Slot::fresh(review.game(), cx.device), review.game().on_one_device(), cx);
        }
        _ => {}
    }
}

fn would_lose_game(app: &App) -> bool {
    let is_interrupted = app.session().room().is_some_and(Room::is_interrupted);
    matches!(app.screen, Screen::Game) && app.open.is_at_stake() && !is_interrupted
}

fn ask_to_leave(app: &mut App, exit: Exit, cx: &mut Context) {
    app.leaving = Some(exit);
    app.open.send(play::Input::InView(false), cx);
}

fn leave(app: &mut App, exit: Exit, cx: &mut Context) {
    close_game(app, cx);
    match exit {
        Exit::Button => push(app, "#/".to_owned(), cx),
        // The entry that is being left keeps its game, for Forward.
        Exit::History => {
            app.entry = HistoryEntry::shown("#/".to_owned(), None);
            cx.commands.push(Command::Back);
        }
    }
    show_home(app, cx);
}

/// A fresh visit then shows the first screen.
fn close_game(app: &mut App, cx: &mut Context) {
    if app.has_open_game() {
        cx.device.storage().remove(OPEN_KEY);
    }
    app.open.close(cx);
}

pub fn push(app: &mut App, fragment: String, cx: &mut Context) {
    app.entry = HistoryEntry::shown(fragment, app.open.stored_id().as_ref());
    cx.commands.push(Command::Push(app.entry.clone()));
}

fn push_game(app: &mut App, cx: &mut Context) {
    push(app, app.open.link(), cx);
    show(app, Screen::Game, cx);
}

fn show_home(app: &mut App, cx: &mut Context) {
    app.progress.sync(cx.device);
    app.ladder.sync(cx.device);
    show(app, Screen::Home(Box::new(Library::unfinished(app.glances(), cx.device))), cx);
}

fn show_room(app: &mut App, entered: Result<(), LinkError>, cx: &mut Context) {
    show(app, entered.map_or_else(Screen::Broken, |()| Screen::Game), cx);
}

fn show(app: &mut App, screen: Screen, cx: &mut Context) {
    app.leaving = None;
    app.restored = None;
    app.open.send(play::Input::InView(matches!(screen, Screen::Game)), cx);
    if matches!(screen, Screen::Home(_) | Screen::Broken(_)) {
        app.open.close(cx);
    }
    // The next review's requests are numbered afresh, so its engine must not be this one's.
    if app.weighing.take().is_some() {
        cx.commands.push(Command::Analyse(None));
    }
    if app.search.take().is_some() {
        cx.commands.push(Command::Search(None));
    }
    if !matches!((&app.screen, &screen), (Screen::Game, Screen::Game)) {
        app.screens_shown += 1;
    }
    app.screen = screen;
    write_address(app, cx);
}
