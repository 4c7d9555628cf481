//! Joins the session to the browser: inputs go in here, and commands are carried out here.

use std::time::Duration;

use leptos::{ev, prelude::*};
use sternhalma_protocol::Secret;
use sternhalma_worker::Question;

use super::{
    listen,
    navigation::{Exit, Screen},
    now_ms,
    online::Stay,
    slot::Slot,
    sound,
    storage::{self, SETTINGS_KEY},
    thinker::{Thinker, question},
};
use crate::{
    frame::following,
    session::{Command, Input, Preferences, Session, Settings},
};

/// What the first move can do without is fetched this long after the start, once the board is drawn.
pub const SETTLING_TIME: Duration = Duration::from_millis(400);

const FIRST_FRAMES_MS: u32 = 150;

/// Lives as long as the page, because the worker, the socket and timers outlive any one screen.
#[derive(Clone, Copy)]
pub struct App {
    pub version: &'static str,
    session: RwSignal<Session>,
    /// Fires with each change of the session, whose other readers may be told a frame later.
    board: Trigger,
    /// Has them told then.
    panels: Trigger,
    settings: RwSignal<Settings>,
    pub(super) screen: RwSignal<Screen>,
    /// Where the session's game is stored, from when it is opened until it is left.
    pub(super) slot: StoredValue<Option<Slot>>,
    /// How the player set out to leave the game, while they are being asked about it.
    pub(super) exit: RwSignal<Option<Exit>>,
    pub(super) stay: StoredValue<Option<Stay>, LocalStorage>,
    pub(super) secret: StoredValue<Option<Secret>>,
    thinker: StoredValue<Thinker, LocalStorage>,
}

impl App {
    /// Shows what the address names, now and whenever it changes.
    pub fn start(version: &'static str) -> Self {
        let settings: Settings = storage::load(SETTINGS_KEY).unwrap_or_default();
        let app = Self {
            version,
            session: RwSignal::new(Session::new(settings.deal(0))),
            board: Trigger::new(),
            panels: Trigger::new(),
            settings: RwSignal::new(settings),
            screen: RwSignal::new(Screen::Home),
            slot: StoredValue::new(None),
            exit: RwSignal::new(None),
            stay: StoredValue::new_local(None),
            secret: StoredValue::new(None),
            thinker: StoredValue::new_local(Thinker::default()),
        };
        let behind = following(move || app.panels.track());
        Effect::new(move || {
            behind.track();
            app.session.notify();
        });
        app.send(Input::Prefer(app.preferences()));
        app.arrive();
        app.watch_attention();
        let settle = move || {
            app.thinker.get_value().warm_up();
            // It changes nothing, but has the browser compile all that answers an input.
            app.send(Input::Prefer(app.preferences()));
            if app.preferences().sound {
                sound::prepare();
            }
        };
        set_timeout(settle, SETTLING_TIME);
        listen(&["pointerup", "keyup"], move || {
            if app.preferences().sound {
                sound::wake();
            }
        });
        listen(&["storage"], move || app.take_other_tabs_settings());
        window_event_listener(ev::popstate, move |_| app.follow_address());
        window_event_listener(ev::beforeunload, move |event| {
            // Closing the tab loses nothing, unless the game could not be saved.
            if app.is_unsaved() && app.session.read_untracked().is_in_progress() {
                event.prevent_default();
            }
        });
        app
    }

    pub fn session(self) -> ReadSignal<Session> {
        self.session.read_only()
    }

    /// For what must show in the very frame that answers a tap or a move.
    pub fn on_board<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.board.track();
        read(&self.session.read_untracked())
    }

    pub fn settings(self) -> ReadSignal<Settings> {
        self.settings.read_only()
    }

    pub fn screen(self) -> Screen {
        self.screen.get()
    }

    /// As they are now. Unlike the settings, they are not tracked.
    pub fn preferences(self) -> Preferences {
        self.settings.read_untracked().preferences
    }

    /// Whether the last move could not be stored.
    pub(super) fn is_unsaved(self) -> bool {
        self.session.read_untracked().storage_fault().is_some()
    }

    pub fn is_asking_to_leave(self) -> bool {
        self.exit.read().is_some()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings.write());
        self.apply_settings();
    }

    /// The only writer of the session.
    pub fn send(self, input: Input) {
        let is_board_first = matches!(input, Input::Board(_) | Input::Answer { .. }) && !document().hidden();
        let commands = self.session.write_untracked().update(input);
        if is_board_first {
            self.panels.notify();
        } else {
            self.session.notify();
        }
        self.board.notify();
        commands.into_iter().for_each(|command| self.carry_out(command));
    }

    fn apply_settings(self) {
        // Settings that cannot be stored last as long as the page. The first move says what is wrong.
        let _ = storage::store(SETTINGS_KEY, &*self.settings.read_untracked());
        self.send(Input::Prefer(self.preferences()));
    }

    fn take_other_tabs_settings(self) {
        if let Some(settings) =
            storage::load(SETTINGS_KEY).filter(|stored: &Settings| *stored != *self.settings.read_untracked())
        {
            self.settings.set(settings);
            self.send(Input::Prefer(self.preferences()));
        }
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
                let question = question(id, &position, level);
                // On two cores a search would slow the frames that show that move.
                let wait = delay_ms + (pause / 3).min(FIRST_FRAMES_MS);
                set_timeout(move || self.think(question, due), Duration::from_millis(wait.into()));
            }
        }
    }

    fn think(self, question: Question, due: u64) {
        let id = question.id;
        if self.session.read_untracked().is_waiting_for(id) {
            self.thinker.get_value().ask(question, move |answer| {
                let reply = answer.map(|answer| answer.play);
                let wait = Duration::from_millis(due.saturating_sub(now_ms()));
                set_timeout(move || self.send(Input::Answer { id, reply }), wait);
            });
        }
    }

    /// The player may have made room since it failed.
    pub(super) fn save_again(self) {
        if self.is_unsaved() {
            self.save();
        }
    }

    pub(super) fn save(self) {
        let id_before = self.stored_id();
        let session = self.session.read_untracked();
        let (result, is_local) = match session.room() {
            Some(room) => (self.store_room(room), false),
            None => (self.slot.write_value().as_mut().map_or(Ok(()), |slot| slot.store(session.table())), true),
        };
        let is_news = result.err() != session.storage_fault();
        drop(session);
        if is_news {
            self.send(Input::Saved(result));
        }
        match self.stored_id() {
            _ if !is_local => {}
            // That is slow, and can wait while the address leads to the save that has the move.
            id if id.is_some() && id == id_before => set_timeout(move || self.rewrite_address(), Duration::ZERO),
            _ => self.rewrite_address(),
        }
    }
}
