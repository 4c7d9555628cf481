//! Joins the session to the browser: inputs go in here, and commands are carried out here.

use std::time::Duration;

use leptos::{ev, prelude::*};
use sternhalma_worker::Question;

use super::{GameId, SavedGame, address, now_ms, random, storage, thinker::Thinker};
use crate::session::{Command, Input, LinkError, Page, Session, Settings, Table};

const HOME: &str = "#/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Rules,
    Game,
    Broken(LinkError),
}

/// Lives as long as the page, because the worker and timers outlive any one screen.
#[derive(Clone, Copy)]
pub struct App {
    session: RwSignal<Session>,
    settings: RwSignal<Settings>,
    screen: RwSignal<Screen>,
    /// The game in the session, once one has been opened.
    game_id: RwSignal<Option<GameId>>,
    is_unsaved: RwSignal<bool>,
    is_asking_to_leave: RwSignal<bool>,
    thinker: StoredValue<Thinker, LocalStorage>,
}

impl App {
    /// Shows what the address names, now and whenever it changes.
    pub fn start() -> Self {
        let settings = storage::load_settings();
        let app = Self {
            session: RwSignal::new(Session::new(settings.deal(0))),
            settings: RwSignal::new(settings),
            screen: RwSignal::new(Screen::Home),
            game_id: RwSignal::new(None),
            is_unsaved: RwSignal::new(false),
            is_asking_to_leave: RwSignal::new(false),
            thinker: StoredValue::new_local(Thinker::started()),
        };
        app.follow_address();
        window_event_listener(ev::popstate, move |_| app.follow_address());
        window_event_listener(ev::beforeunload, move |event| {
            // Closing the tab loses nothing, unless the game could not be saved.
            if app.is_unsaved.get_untracked() && app.session.read_untracked().table().is_in_progress() {
                event.prevent_default();
            }
        });
        app
    }

    pub fn session(self) -> ReadSignal<Session> {
        self.session.read_only()
    }

    pub fn settings(self) -> ReadSignal<Settings> {
        self.settings.read_only()
    }

    pub fn screen(self) -> Screen {
        self.screen.get()
    }

    /// Whether the last move could not be stored.
    pub fn is_unsaved(self) -> bool {
        self.is_unsaved.get()
    }

    pub fn is_asking_to_leave(self) -> bool {
        self.is_asking_to_leave.get()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        storage::store_settings(&self.settings.read_untracked());
    }

    /// The only writer of the session.
    pub fn send(self, input: Input) {
        let commands = self.session.write().update(input);
        commands.into_iter().for_each(|command| self.carry_out(command));
    }

    fn carry_out(self, command: Command) {
        match command {
            Command::Save => self.save(),
            Command::Think { id, position, level, after_hops } => {
                // The computer thinks while the move before is still hopping.
                let due = now_ms() + u64::from(self.settings.read_untracked().speed.pause_ms(after_hops));
                let question =
                    Question { id, position: position.to_string(), level: level.to_string(), seed: random() };
                self.thinker.get_value().ask(question, move |reply| {
                    let wait = Duration::from_millis(due.saturating_sub(now_ms()));
                    set_timeout(move || self.send(Input::Answer { id, reply }), wait);
                });
            }
        }
    }

    fn save(self) {
        let Some(id) = self.game_id.get_untracked() else { return };
        let session = self.session.read_untracked();
        self.is_unsaved.set(!storage::store_game(&id, session.table()));
        address::replace(&session.table().link(), &id);
    }

    pub fn start_game(self) {
        let table = self.settings.read_untracked().deal(random().into());
        self.go_to_game(table, GameId::fresh());
    }

    pub fn play_again(self) {
        let table = self.session.read_untracked().table().rematch();
        self.go_to_game(table, GameId::fresh());
    }

    pub fn continue_game(self, saved: SavedGame) {
        // Another tab may have played on since the list was drawn.
        self.go_to_game(storage::load_game(&saved.id).unwrap_or(saved.table), saved.id);
    }

    /// Where the rules page leads back to: the game left in this tab, if there is one.
    pub fn has_open_game(self) -> bool {
        self.game_id.read().is_some()
    }

    pub fn return_to_game(self) {
        self.push_open_game();
        self.follow_address();
    }

    /// Goes to the first screen, but asks first if that leaves a game in progress.
    pub fn ask_for_home(self) {
        if self.would_leave_game() { self.is_asking_to_leave.set(true) } else { self.go_home() }
    }

    pub fn answer_leaving(self, leave: bool) {
        self.is_asking_to_leave.set(false);
        if leave {
            self.go_home();
        }
    }

    fn go_home(self) {
        self.show(Screen::Home);
        address::push(HOME, None);
    }

    fn would_leave_game(self) -> bool {
        self.screen.get_untracked() == Screen::Game && self.session.read_untracked().table().is_in_progress()
    }

    fn follow_address(self) {
        self.is_asking_to_leave.set(false);
        match Page::parse(&address::fragment()) {
            Page::Home if self.would_leave_game() => {
                // The browser has gone back already, so return to the game and ask from there.
                self.push_open_game();
                self.is_asking_to_leave.set(true);
            }
            Page::Home => self.show(Screen::Home),
            Page::Rules => self.show(Screen::Rules),
            Page::Broken(error) => self.show(Screen::Broken(error)),
            Page::Game(linked) => {
                let id = address::game_id().unwrap_or_else(GameId::fresh);
                let is_newest_copy =
                    self.is_unsaved.get_untracked() && self.game_id.get_untracked().as_ref() == Some(&id);
                let in_memory = is_newest_copy.then(|| self.session.read_untracked().table().clone());
                self.open(in_memory.or_else(|| storage::load_game(&id)).unwrap_or(*linked), id);
            }
        }
    }

    fn go_to_game(self, table: Table, id: GameId) {
        address::push(&table.link(), Some(&id));
        self.open(table, id);
    }

    fn push_open_game(self) {
        address::push(&self.session.read_untracked().table().link(), self.game_id.read_untracked().as_ref());
    }

    fn open(self, table: Table, id: GameId) {
        address::replace(&table.link(), &id);
        // Coming back to the same game keeps what can be redone.
        let is_open =
            self.game_id.read_untracked().as_ref() == Some(&id) && *self.session.read_untracked().table() == table;
        if is_open {
            self.send(Input::Resume);
        } else {
            self.game_id.set(Some(id));
            self.is_unsaved.set(false);
            self.send(Input::Open(Box::new(table)));
        }
        self.show(Screen::Game);
    }

    fn show(self, screen: Screen) {
        if screen != Screen::Game {
            self.send(Input::Pause);
        }
        if screen == Screen::Home {
            self.game_id.set(None);
        }
        if screen != self.screen.get_untracked() {
            self.screen.set(screen);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}
