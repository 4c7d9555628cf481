//! Joins the app to the browser: inputs go in here, and commands are carried out here.

use std::time::Duration;

use leptos::prelude::*;
use sternhalma_client::{
    app::{App, Command, Destination, Input},
    formats::{Preferences, Settings},
    learn::{AnalysisInput, ReviewInput},
    play,
    room::{self, Intent},
    view::Message,
};
use sternhalma_worker::Question;

use super::{
    address,
    clock::now_ms,
    device::{self, Browser},
    engine::{self, EngineClient},
    notifications, shell,
    socket::Socket,
    sockets::Sockets,
};
use crate::words::say;

/// Lives as long as the page, because the workers, the sockets and timers outlive any one screen.
#[derive(Clone, Copy)]
pub struct Store {
    app: RwSignal<App>,
    pub(super) engine: StoredValue<EngineClient, LocalStorage>,
    /// Reviews and the analysis board have a worker of their own, as a room's computers may go on playing behind them.
    analyst: StoredValue<EngineClient, LocalStorage>,
    pub(super) sockets: StoredValue<Sockets, LocalStorage>,
}

impl Store {
    /// Shows what the address names.
    pub fn start() -> Self {
        let (app, commands) = App::start(address::current(), &Browser::new());
        let store = Self {
            app: RwSignal::new(app),
            engine: StoredValue::new_local(EngineClient::default()),
            analyst: StoredValue::new_local(EngineClient::default()),
            sockets: StoredValue::new_local(Sockets::default()),
        };
        store.carry_out(commands);
        store
    }

    /// The only writer of the app's state, and so the one path by which the page hears of a change.
    pub fn send(self, input: Input) {
        let commands = self.app.write().update(input, &Browser::new());
        self.carry_out(commands);
    }

    pub fn play(self, input: play::Input) {
        self.send(Input::Play(input));
    }

    pub fn go(self, destination: Destination) {
        self.send(Input::Go(destination));
    }

    pub fn tell_room(self, input: room::Input) {
        self.play(play::Input::Room(input));
    }

    pub fn ask_room(self, intent: Intent) {
        self.tell_room(room::Input::Intent(intent));
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.peek(|app| app.settings().clone());
        change(&mut settings);
        self.send(Input::Settings(Box::new(settings)));
    }

    /// A part of the state, whose readers run again only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&App) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| part(&self.app.read()))
    }

    /// The same for a part that only this screen has. It keeps its last value while the screen is being taken down.
    pub fn select_on_screen<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&App) -> Option<T> + Send + Sync + 'static,
    ) -> Option<Memo<T>> {
        let (first, screen) = (self.peek(&part)?, self.peek(App::screens_shown));
        Some(Memo::new(move |last: Option<&T>| {
            let now = self.watch(|app| if app.screens_shown() == screen { part(app) } else { None });
            now.unwrap_or_else(|| last.unwrap_or(&first).clone())
        }))
    }

    /// Reads the state, and has the caller run again at every change.
    pub fn watch<T>(self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.app.read())
    }

    /// Reads the state as it is now, and no more.
    pub fn peek<T>(self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.app.read_untracked())
    }

    pub fn preferences(self) -> Preferences {
        self.peek(|app| app.settings().preferences)
    }

    fn carry_out(self, commands: Vec<Command>) {
        let send = move |input: Input| self.send(input);
        for command in commands {
            match command {
                Command::Think { id, position, level, ask_after_ms, answer_after_ms } => {
                    let (question, due) =
                        (engine::question(id, &position, level), now_ms() + u64::from(answer_after_ms));
                    set_timeout(move || self.think(question, due), Duration::from_millis(ask_after_ms.into()));
                }
                Command::Analyse(Some(request)) => {
                    let deliver = move |answer| self.send(Input::Review(ReviewInput::Answer(answer)));
                    self.analyst.get_value().ask(request.question(), deliver);
                }
                Command::Search(Some(request)) => {
                    let deliver = move |answer| self.send(Input::Analysis(AnalysisInput::Answer(answer)));
                    self.analyst.get_value().ask(request.question(), deliver);
                }
                Command::Analyse(None) | Command::Search(None) => self.analyst.get_value().stop(),
                Command::Forecast(request) => self.engine.get_value().ask(request.question(), move |answer| {
                    if let Ok(answer) = answer {
                        self.send(Input::Forecast(request.clone(), answer.to_go));
                    }
                }),
                Command::Later(ms, input) => set_timeout(move || self.send(input), Duration::from_millis(ms.into())),
                Command::Connect(room, secret) => self.sockets.write_value().connect(room, secret, send),
                Command::Follow(room, secret) => self.sockets.write_value().follow(room, secret, send),
                Command::SendToFollowed(room, message) => self.sockets.read_value().send_to_followed(room, &message),
                Command::Find(code) => self.sockets.write_value().find(code, send),
                Command::Notify(room, notice) => notifications::show(room, notice),
                Command::Persist => device::ask_to_persist(),
                Command::Send(message) => self.with_socket(|socket| socket.send(&message)),
                Command::Reconnect => self.with_socket(Socket::redial),
                Command::Disconnect => self.sockets.write_value().open_room = None,
                Command::Push(entry) => address::push(entry),
                Command::Replace(entry) => address::replace(entry),
                Command::Back => address::go_back(),
                Command::CloseDialog => shell::close_dialog(),
                Command::ConfirmLoss(destination) => {
                    if window().confirm_with_message(&say(Message::LoseUnsavedQuestion)).unwrap_or(true) {
                        self.send(Input::GoAnyway(destination));
                    }
                }
                Command::Reload => shell::reload_newest(),
            }
        }
    }

    fn with_socket(self, act: impl FnOnce(&Socket)) {
        if let Some(socket) = &self.sockets.read_value().open_room {
            act(socket);
        }
    }

    fn think(self, question: Question, due: u64) {
        let id = question.id;
        if self.peek(|app| app.session().is_waiting_for(id)) {
            self.engine.get_value().ask(question, move |answer| {
                let input = play::Input::Answer { id, reply: answer.map(|answer| answer.play) };
                set_timeout(move || self.play(input), Duration::from_millis(due.saturating_sub(now_ms())));
            });
        }
    }
}
