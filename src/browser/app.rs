//! Joins the session to the browser: inputs go in here, and commands are carried out here.

use std::time::Duration;

use leptos::{ev, prelude::*};
use sternhalma_protocol::Secret;
use sternhalma_worker::Question;

use super::{
    navigation::{Exit, Screen},
    now_ms,
    online::Stay,
    random,
    storage::{self, Slot},
    thinker::Thinker,
};
use crate::session::{Command, Input, Session, Settings};

/// Lives as long as the page, because the worker, the socket and timers outlive any one screen.
#[derive(Clone, Copy)]
pub struct App {
    session: RwSignal<Session>,
    settings: RwSignal<Settings>,
    pub(super) screen: RwSignal<Screen>,
    /// Where the session's game is stored, from when it is opened until it is left.
    pub(super) slot: StoredValue<Option<Slot>>,
    pub(super) is_unsaved: RwSignal<bool>,
    /// How the player set out to leave the game, while they are being asked about it.
    pub(super) exit: RwSignal<Option<Exit>>,
    pub(super) stay: StoredValue<Option<Stay>, LocalStorage>,
    pub(super) secret: StoredValue<Option<Secret>>,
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
            slot: StoredValue::new(None),
            is_unsaved: RwSignal::new(false),
            exit: RwSignal::new(None),
            stay: StoredValue::new_local(None),
            secret: StoredValue::new(None),
            thinker: StoredValue::new_local(Thinker::started()),
        };
        app.follow_address();
        app.watch_attention();
        window_event_listener(ev::popstate, move |_| app.follow_address());
        window_event_listener(ev::beforeunload, move |event| {
            // Closing the tab loses nothing, unless the game could not be saved.
            if app.is_unsaved.get_untracked() && app.session.read_untracked().is_in_progress() {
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
        self.exit.read().is_some()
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
            Command::Send(message) => self.tell_relay(&message),
            Command::Reconnect => self.reconnect(),
            Command::Think { id, position, level, after_hops, delay_ms } => {
                // The computer thinks while the move before is still hopping.
                let pause = self.settings.read_untracked().speed.pause_ms(after_hops);
                let due = now_ms() + u64::from(pause + delay_ms);
                let question =
                    Question { id, position: position.to_string(), level: level.to_string(), seed: random() };
                set_timeout(move || self.think(question, due), Duration::from_millis(delay_ms.into()));
            }
        }
    }

    fn think(self, question: Question, due: u64) {
        let id = question.id;
        if self.session.read_untracked().is_waiting_for(id) {
            self.thinker.get_value().ask(question, move |reply| {
                let wait = Duration::from_millis(due.saturating_sub(now_ms()));
                set_timeout(move || self.send(Input::Answer { id, reply }), wait);
            });
        }
    }

    fn save(self) {
        let session = self.session.read_untracked();
        if let Some(room) = session.room() {
            return self.is_unsaved.set(!self.store_room(room));
        }
        let is_stored = self.slot.write_value().as_mut().is_some_and(|slot| slot.store(session.table()));
        self.is_unsaved.set(!is_stored);
        self.rewrite_address();
    }
}
