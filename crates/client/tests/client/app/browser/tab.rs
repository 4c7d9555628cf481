//! A browser tab with the app in it. It carries out each command as the page does.

use std::collections::VecDeque;

use sternhalma_ai::Strength;
use sternhalma_client::{
    app::{App, Command, Destination, Device, HistoryEntry, Input, Screen, Shelf, export},
    formats::Settings,
    game::Match,
    learn::{AnalysisInput, AnalysisRequest, Exercise, ReviewInput, SearchRequest, Step},
    play::{self, Gesture, Touch},
    room::{self, Intent, Outage, Room},
    view::{
        Scene, Status, StudyView,
        library::{GameRow, rows},
        notices::title,
    },
};
use sternhalma_protocol::{ClientMessage, Notice, RoomCode, RoomId, Secret};
use sternhalma_rules::Position;

use super::{
    device::{Profile, TabDevice},
    history::History,
};
use crate::{Words, engine, holes, moves};

/// What a reload puts an end to.
#[derive(Default)]
pub struct Pending {
    pub question: Option<(u32, Position, Strength)>,
    pub analysis: Option<AnalysisRequest>,
    pub search: Option<SearchRequest>,
    pub timers: VecDeque<Input>,
    pub socket: Option<Socket>,
    pub followed: Vec<Socket>,
    /// The code that is being looked for.
    pub code: Option<RoomCode>,
    pub notifications: Vec<Notice>,
    pub times_asked_to_persist: usize,
    /// Where the player was going when asked about losing a game.
    pub loss: Option<Destination>,
    pub has_dialog: bool,
}

pub struct Socket {
    pub room: RoomId,
    pub secret: Secret,
    pub unsent: VecDeque<ClientMessage>,
    /// How many entries it has been given, once it has been welcomed.
    pub heard: Option<usize>,
}

impl Socket {
    const fn to(room: RoomId, secret: Secret) -> Self {
        Self { room, secret, unsent: VecDeque::new(), heard: None }
    }
}

pub struct Tab {
    pub app: App,
    pub pending: Pending,
    pub history: History,
    device: TabDevice,
}

impl Tab {
    pub fn open(profile: &Profile, fragment: &str) -> Self {
        let (device, entry) = (TabDevice::new(profile), HistoryEntry { fragment: fragment.to_owned(), state: None });
        let (app, commands) = App::start(entry.clone(), &device);
        let mut tab = Self { app, pending: Pending::default(), history: History::new(entry), device };
        tab.carry_out(commands);
        tab
    }

    /// In a browser that has never been here.
    pub fn at(fragment: &str) -> Self {
        Self::open(&Profile::default(), fragment)
    }

    pub fn in_game(query: &str) -> Self {
        Self::at(&format!("#/game?{query}"))
    }

    /// Another tab of the same browser.
    pub fn beside(&self, fragment: &str) -> Self {
        Self::open(self.profile(), fragment)
    }

    pub const fn profile(&self) -> &Profile {
        &self.device.profile
    }

    pub fn send(&mut self, input: Input) {
        let commands = self.app.update(input, &self.device);
        self.carry_out(commands);
    }

    pub fn play(&mut self, input: play::Input) {
        self.send(Input::Play(input));
    }

    pub fn go(&mut self, destination: Destination) {
        self.send(Input::Go(destination));
    }

    pub fn intend(&mut self, intent: Intent) {
        self.tell_room(room::Input::Intent(intent));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.settings().clone();
        change(&mut settings);
        self.send(Input::Settings(Box::new(settings)));
    }

    /// Presses "Home", which must not ask.
    pub fn leave(&mut self) {
        self.go(Destination::Home);
        assert!(matches!(self.app.screen(), Screen::Home(_)));
    }

    /// Presses "Continue" on the first screen.
    pub fn continue_latest(&mut self) {
        assert!(matches!(self.app.screen(), Screen::Home(_)));
        self.go(Destination::Saved(self.app.library().unwrap().latest().unwrap().clone()));
    }

    /// Goes to "My games", and gives one shelf's rows.
    pub fn list(&mut self, shelf: Shelf) -> Vec<GameRow> {
        if !matches!(self.app.screen(), Screen::Games(_)) {
            self.visit("#/games");
        }
        self.wait();
        rows(self.app.library().unwrap(), shelf)
    }

    /// The games won and lost against `level`, as "My games" counts them.
    pub fn record(&mut self, level: Strength) -> (usize, usize) {
        self.list(Shelf::Finished);
        let tallies = self.app.library().unwrap().tallies().unwrap();
        tallies.iter().find(|tally| tally.level == level).map(|tally| (tally.won, tally.lost)).unwrap()
    }

    /// Has the engine answer the last question. Gives whether there was one.
    pub fn think(&mut self) -> bool {
        let Some((id, position, level)) = self.pending.question.take() else { return false };
        self.play(play::Input::Answer { id, reply: Ok(engine::best_move(&position, level)) });
        true
    }

    /// Loses the socket, with all that was on its way. The next one opens when the relay serves this tab.
    pub fn drop_socket(&mut self) {
        let socket = self.pending.socket.as_mut().unwrap();
        socket.heard = None;
        socket.unsent.clear();
        self.tell_room(room::Input::Lost(Outage::Unreachable));
    }

    /// Follows a link, or types an address.
    pub fn visit(&mut self, fragment: &str) {
        self.history.push(HistoryEntry { fragment: fragment.to_owned(), state: None });
        self.tell_of_navigation();
    }

    /// Back is one step less, and Forward one more. Nothing happens at either end.
    pub fn travel(&mut self, steps: isize) {
        if self.history.go(steps) {
            self.tell_of_navigation();
        }
    }

    pub fn reload(&mut self) {
        let (app, commands) = App::start(self.history.current().clone(), &self.device);
        (self.app, self.pending) = (app, Pending::default());
        self.carry_out(commands);
    }

    /// Tells the room of the time only when the page would.
    pub fn pass_ms(&mut self, ms: u64) {
        self.profile().pass_ms(ms);
        let now = self.device.now_ms();
        if self.app.session().room().is_some_and(|room| room.is_tick_due(now)) {
            self.tell_room(room::Input::Time(now));
        }
    }

    pub fn tell_room(&mut self, input: room::Input) {
        self.play(play::Input::Room(input));
    }

    pub fn title(&self) -> String {
        title(&self.app).text()
    }

    pub fn export(&self) -> String {
        export(&self.device, "A warning".to_owned())
    }

    /// Lets every timer run out.
    pub fn wait(&mut self) {
        while let Some(input) = self.pending.timers.pop_front() {
            self.send(input);
        }
    }

    /// On whichever board is showing.
    pub fn touch(&mut self, touch: Touch) {
        self.send(match self.app.screen() {
            Screen::Game => Input::Play(play::Input::Touch(touch)),
            Screen::Study(_) => Input::Exercise(Step::Touch(touch)),
            Screen::Review(_) => Input::Review(ReviewInput::Touch(touch)),
            Screen::Analysis(_) => Input::Analysis(AnalysisInput::Touch(touch)),
            _ => panic!("{} shows no board", self.address()),
        });
    }

    /// Taps each hole of `names`, like `o1-m5`.
    pub fn tap(&mut self, names: &str) {
        for hole in holes(names) {
            self.touch(Touch::Board(Gesture::Tap(hole)));
        }
    }

    /// Taps out Hard's move.
    pub fn play_well(&mut self) {
        self.tap(&engine::best_move(self.game().position(), Strength::Hard));
    }

    pub fn room(&self) -> &Room {
        self.app.session().room().unwrap()
    }

    pub fn address(&self) -> &str {
        &self.history.current().fragment
    }

    /// The game on the screen.
    pub fn game(&self) -> &Match {
        assert!(matches!(self.app.screen(), Screen::Game), "{} shows no game", self.address());
        self.app.session().game()
    }

    pub fn moves(&self) -> String {
        moves(self.game())
    }

    pub fn scene(&self) -> Scene {
        Scene::of(self.app.session())
    }

    pub fn status(&self) -> Status {
        Status::of(self.app.session())
    }

    pub fn headline(&self) -> String {
        self.status().headline.text()
    }

    pub fn detail(&self) -> String {
        self.status().detail.text()
    }

    pub fn exercise(&self) -> &Exercise {
        &self.app.study().unwrap().exercise
    }

    /// Of the exercise, the review or the analysis that is showing.
    pub fn study_view(&self) -> StudyView {
        match self.app.screen() {
            Screen::Review(review) => StudyView::of_review(review),
            Screen::Analysis(analysis) => StudyView::of_analysis(analysis),
            _ => StudyView::of_exercise(self.exercise()),
        }
    }

    pub fn remark(&self) -> String {
        self.study_view().remark.text()
    }

    fn tell_of_navigation(&mut self) {
        self.send(Input::Navigated { entry: self.history.current().clone(), has_dialog: self.pending.has_dialog });
    }

    fn carry_out(&mut self, commands: Vec<Command>) {
        let mut is_going_back = false;
        for command in commands {
            let pending = &mut self.pending;
            match command {
                Command::Think { id, position, level, .. } => pending.question = Some((id, *position, level)),
                Command::Analyse(request) => pending.analysis = request.map(|request| *request),
                Command::Search(request) => pending.search = request.map(|request| *request),
                Command::Forecast(request) => {
                    pending.timers.push_back(Input::Forecast(request.clone(), engine::analyse(*request).to_go));
                }
                Command::Later(_, input) => pending.timers.push_back(input),
                Command::Connect(room, secret) => pending.socket = Some(Socket::to(room, secret)),
                Command::Follow(room, secret) => {
                    pending.followed.retain(|socket| socket.room != room);
                    pending.followed.extend(secret.map(|secret| Socket::to(room, secret)));
                }
                Command::SendToFollowed(room, message) => {
                    pending.followed.iter_mut().find(|socket| socket.room == room).unwrap().unsent.push_back(message);
                }
                Command::Find(code) => pending.code = code,
                Command::Notify(_, notice) => pending.notifications.push(notice),
                Command::Persist => pending.times_asked_to_persist += 1,
                Command::Send(message) => pending.socket.as_mut().unwrap().unsent.push_back(message),
                Command::Reconnect => pending.socket.as_mut().unwrap().heard = None,
                Command::Disconnect => pending.socket = None,
                Command::Push(entry) => self.history.push(entry),
                Command::Replace(entry) => self.history.replace(entry),
                Command::Back => is_going_back = true,
                Command::CloseDialog => pending.has_dialog = false,
                Command::ConfirmLoss(destination) => pending.loss = Some(destination),
                Command::Reload => self.reload(),
            }
        }
        // A browser goes back only once the script that asked for it has ended.
        if is_going_back {
            self.travel(-1);
        }
    }
}
