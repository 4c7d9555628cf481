//! The one function that changes the app's state.

use std::mem;

use super::{
    backup,
    command::{Command, Context},
    device::Device,
    history::HistoryEntry,
    input::{Destination, Input, Remedy},
    ladder::Ladder,
    library::Library,
    lookout::Lookout,
    margin::Margin,
    navigation,
    open_game::OpenGame,
    reviewing, room_slot,
    screen::Screen,
    shared_store::SharedStore,
    slot::Slot,
    state::App,
    storage::{self, GameId, PROGRESS_KEY, SETTINGS_KEY},
    study::{Study, Topic},
};
use crate::{
    formats::{Door, Progress, Settings, StorageFault},
    learn::{Analysis, Chapter, Review},
    play,
    room::{self, Attendance, Intent, Reseating, Room},
};

impl App {
    /// Shows what `entry` names.
    pub fn start(entry: HistoryEntry, device: &dyn Device) -> (Self, Vec<Command>) {
        let settings: Settings = storage::load(device, SETTINGS_KEY).unwrap_or_default();
        let mut cx = Context::new(device, &settings);
        let mut app = Self {
            open: OpenGame::closed(settings.deal(Door::Computer, 0)),
            settings,
            screen: Screen::Rules,
            screens_shown: 0,
            entry,
            leaving: None,
            progress: SharedStore::new(PROGRESS_KEY),
            ladder: Ladder::new(),
            margin: Margin::default(),
            weighing: None,
            search: None,
            is_check_due: false,
            lookout: Lookout::default(),
            finding: None,
            push_address: None,
            restored: None,
            has_asked_to_persist: false,
        };
        app.open.send(play::Input::Prefer(app.settings.preferences), &mut cx);
        app.ladder.sync(device);
        room_slot::retire_old_rooms(device);
        navigation::arrive(&mut app, &mut cx);
        follow_up(&mut app, &mut cx);
        (app, cx.commands)
    }

    /// Applies an input, and says what the browser must do next.
    pub fn update(&mut self, input: Input, device: &dyn Device) -> Vec<Command> {
        let mut cx = Context::new(device, &self.settings);
        apply(self, input, &mut cx);
        follow_up(self, &mut cx);
        cx.commands
    }
}

fn apply(app: &mut App, input: Input, cx: &mut Context) {
    let preferences = app.settings.preferences;
    match (input, &mut app.screen) {
        (Input::Play(input), _) => app.open.send(input, cx),
        (Input::Exercise(step), Screen::Study(study)) => study.update(step, preferences, &mut app.progress, cx),
        (Input::ResumeCrossing, Screen::Study(study)) => **study = Study::new(study.topic, &app.progress.value),
        (Input::Review(input), Screen::Review(review)) => reviewing::update(review, input, preferences, cx),
        (Input::Analysis(input), Screen::Analysis(analysis)) => {
            let (link_before, start_before) = (analysis.link(), *analysis.variations.line().start());
            analysis.update(input, preferences);
            let link = analysis.link();
            if *analysis.variations.line().start() != start_before {
                // Back then brings back the lines that the editor's position has replaced.
                navigation::push(app, link, cx);
            } else if link != link_before {
                navigation::replace(app, link, cx);
            }
        }
        (Input::GiveUpWaitingGame, _) => {
            if let Some((id, _)) = app.ladder.waiting() {
                navigation::go_anyway(app, Destination::Saved(id.clone()), cx);
                app.open.send(play::Input::GiveUp, cx);
            }
        }
        (Input::ShowMore(shelf), Screen::Games(library)) => library.show_more(shelf, cx.device),
        (Input::CheckLibrary, screen) => {
            app.is_check_due = false;
            if let Screen::Games(library) = screen {
                library.check_more(cx.device);
            }
        }
        (Input::Invited(text), Screen::Join(joining)) => {
            if let Some(fragment) = joining.read(&text) {
                navigation::go(app, Destination::Link(fragment), cx);
            }
        }
        (Input::Finder(input), Screen::Join(joining)) => {
            if let Some(room) = joining.hear(input) {
                navigation::enter_room(app, room, cx);
            }
        }
        (Input::Invited(_) | Input::Finder(_), _) => {}
        (Input::Followed(room, input), _) => app.lookout.send(room, input, cx),
        (Input::PushTo(address), _) => app.push_address = Some(address),
        (Input::Restore(text), _) => restore(app, &text, cx),
        // The screen that these were meant for has gone.
        (
            Input::Exercise(_) | Input::ResumeCrossing | Input::Review(_) | Input::Analysis(_) | Input::ShowMore(_),
            _,
        ) => {}
        (Input::Forecast(request, to_go), _) => app.margin.take(&request, to_go),
        (Input::NextChapter, _) => go_to_next_chapter(app, cx),
        (Input::Go(destination), _) => navigation::go(app, destination, cx),
        (Input::GoAnyway(destination), _) => navigation::go_anyway(app, destination, cx),
        (Input::Leave(is_leaving), _) => navigation::answer_leaving(app, is_leaving, cx),
        (Input::Navigated { entry, has_dialog }, _) => navigation::follow_history(app, entry, has_dialog, cx),
        (Input::Remedy(remedy), _) => take_remedy(app, remedy, cx),
        (Input::Join(name), _) => join(app, name, cx),
        (Input::Rename(chair, name), _) => rename(app, chair, name, cx),
        (Input::ReadBlockadeNotice, _) => app.open.set_blockade_notice_read(true, cx),
        (Input::Settings(settings), _) => {
            app.settings = *settings;
            app.store_settings(cx);
        }
        (Input::Discard(key), _) => discard(app, &key, cx),
        (Input::StorageChanged, _) => follow_other_tabs(app, cx),
        (Input::Visible(is_visible), _) => {
            app.open.is_visible = is_visible;
            app.lookout.set_visible(is_visible, cx);
            app.open.send(play::Input::Room(room::Input::Visible(is_visible)), cx);
        }
    }
}

/// What the state calls for, whichever input led to it.
fn follow_up(app: &mut App, cx: &mut Context) {
    app.open.review_key(cx);
    if app.open.has_new_address {
        navigation::write_address(app, cx);
    }
    app.margin.follow(app.open.session.game(), cx);
    if app.ladder.has_ended_elsewhere(app.open.session.kept_game()) {
        app.open.send(play::Input::LeaveLadder, cx);
    }
    app.ladder.follow(app.open.session.kept_game(), cx.device);
    let request = app.review().and_then(Review::request);
    if request != app.weighing {
        app.weighing = request;
        cx.commands.push(Command::Analyse(request.map(Box::new)));
    }
    let request = app.analysis().and_then(Analysis::request).filter(|_| app.open.is_visible);
    if request != app.search {
        app.search = request;
        cx.commands.push(Command::Search(request.map(Box::new)));
    }
    follow_rooms(app, cx);
    let has_something_to_lose = app.has_open_game() && app.session().is_in_progress()
        || *app.progress() != Progress::default()
        || app.restored.is_some_and(|outcome| outcome.is_ok());
    if has_something_to_lose && !mem::replace(&mut app.has_asked_to_persist, true) {
        cx.commands.push(Command::Persist);
    }
    // A few games at a time, so that thousands do not hold up the page.
    if matches!(&app.screen, Screen::Games(library) if library.tallies().is_none()) && !app.is_check_due {
        app.is_check_due = true;
        cx.commands.push(Command::Later(0, Input::CheckLibrary));
    }
}

fn follow_rooms(app: &mut App, cx: &mut Context) {
    let code = if let Screen::Join(joining) = &app.screen { joining.code() } else { None };
    if mem::replace(&mut app.finding, code) != code {
        cx.commands.push(Command::Find(code));
    }
    app.lookout.survey(app.session().room().map(Room::id), app.open.is_visible, cx);
    if !app.settings.preferences.notifications {
        app.push_address = None;
    }
    if let Some(address) = &app.push_address {
        app.lookout.subscribe(address, cx);
        if app.open.session.room().is_some_and(Room::lacks_push_address) {
            app.open.send(play::Input::Room(room::Input::PushTo(address.clone())), cx);
        }
    }
    if app.library().is_some_and(|library| library.glances != app.glances()) {
        reread_screen(app, cx);
    }
}

/// The open game is closed, as the file may hold a later state of it.
fn restore(app: &mut App, text: &str, cx: &mut Context) {
    let outcome = backup::import(text, cx.device);
    if outcome.is_ok_and(|merged| merged.has_changed) {
        if !app.open.is_at_stake() {
            app.open.close(cx);
            navigation::write_address(app, cx);
        }
        app.progress.sync(cx.device);
        follow_other_tabs(app, cx);
    }
    app.restored = Some(outcome);
}

fn go_to_next_chapter(app: &mut App, cx: &mut Context) {
    let Some(&Study { topic: Topic::Chapter(chapter), .. }) = app.study() else { return };
    if let Some(next) = chapter.next() {
        app.screen = Screen::Study(Box::new(Study::new(Topic::Chapter(next), app.progress())));
        navigation::replace(app, format!("#/learn/{}", next.number()), cx);
    } else {
        app.settings.knows_the_rules = true;
        app.store_settings(cx);
        navigation::go(app, Destination::Game(Box::new(Chapter::first_game())), cx);
    }
}

fn take_remedy(app: &mut App, remedy: Remedy, cx: &mut Context) {
    let copy = app.session().game().clone();
    match remedy {
        Remedy::TryAgain => app.open.reconnect(cx),
        Remedy::Reload => cx.commands.push(Command::Reload),
        Remedy::NewRoom => {
            navigation::go_to_new_room(app, &copy, app.session().room().map(Room::pace).unwrap_or_default(), cx);
        }
        Remedy::PlayHere => navigation::go_to_new_game(app, copy.on_one_device(), cx),
        // The copy that is given up must first be safe among the unfinished games.
        Remedy::TakeRelaysGame => match Slot::fresh(&copy, cx.device).store(&copy.on_one_device(), cx.device) {
            Ok(()) | Err(StorageFault::Blocked) => app.open.send(play::Input::Room(room::Input::AcceptFork), cx),
            failure => app.open.send(play::Input::Saved(failure), cx),
        },
    }
}

fn join(app: &mut App, name: String, cx: &mut Context) {
    app.settings.remember_room_name(&name, false);
    app.store_settings(cx);
    app.open.send(play::Input::Room(room::Input::Intent(Intent::Join(name))), cx);
}

/// The name of the only person here is kept for the next room.
fn rename(app: &mut App, chair: usize, name: String, cx: &mut Context) {
    if let Some(room) = app.open.session.room()
        && let Some(state) = room.state()
        && state.seat_of(chair).is_some_and(|seat| room.attendance(seat) == Attendance::You)
    {
        app.settings.remember_room_name(&name, state.seats.is_host(state.you));
        app.store_settings(cx);
    }
    app.open.send(play::Input::Room(room::Input::Intent(Intent::Reseat(chair, Reseating::SitHere(name)))), cx);
}

fn discard(app: &mut App, key: &str, cx: &mut Context) {
    if app.open.id().is_some_and(|id| id.key() == key) {
        app.open.close(cx);
        navigation::write_address(app, cx);
    }
    app.ladder.forfeit(key, cx.device);
    cx.device.storage().remove(key);
    if let Some(GameId::Room(room)) = GameId::from_key(key) {
        room_slot::forget_drafts(room, cx.device);
    }
    app.lookout.survey_again();
    app.open.save_if_lost(cx);
    reread_screen(app, cx);
}

fn follow_other_tabs(app: &mut App, cx: &mut Context) {
    if let Some(settings) = storage::load(cx.device, SETTINGS_KEY) {
        app.settings = settings;
        app.open.send(play::Input::Prefer(app.settings.preferences), cx);
    }
    app.ladder.sync(cx.device);
    app.lookout.survey_again();
    // Not after a failed save too: one that wrote in part would have two tabs wake each other for ever.
    if app.open.is_overwritten(cx.device) {
        app.open.save(cx);
    }
    reread_screen(app, cx);
}

fn reread_screen(app: &mut App, cx: &mut Context) {
    let glances = app.glances();
    match &mut app.screen {
        Screen::Home(library) => {
            **library = Library::unfinished(glances, cx.device);
            app.progress.sync(cx.device);
        }
        Screen::Ladder => app.ladder.refresh(cx.device),
        Screen::Games(library) => **library = Library::all(Some(library), glances, cx.device),
        Screen::Study(study) => study.sync(&mut app.progress, cx),
        Screen::Puzzles => app.progress.sync(cx.device),
        _ => {}
    }
}
