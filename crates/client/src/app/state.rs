use sternhalma_protocol::{PushAddress, RoomCode, RoomId};

use super::{
    backup::Merged,
    command::Context,
    glance::Glance,
    history::HistoryEntry,
    ladder::Ladder,
    library::Library,
    lookout::Lookout,
    margin::Margin,
    open_game::OpenGame,
    screen::Screen,
    shared_store::SharedStore,
    storage::{self, SETTINGS_KEY},
    study::Study,
};
use crate::{
    formats::{BackupError, Progress, Settings},
    learn::{Analysis, AnalysisRequest, Review, SearchRequest},
    play::{self, Session},
    room::Room,
};

/// A way out of a game.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    Button,
    History,
}

/// All the state of the page.
#[derive(Clone, Debug)]
pub struct App {
    pub(super) settings: Settings,
    pub(super) screen: Screen,
    pub(super) screens_shown: u32,
    /// The history entry that is showing. A browser does not tell which one Back has left.
    pub(super) entry: HistoryEntry,
    pub(crate) open: OpenGame,
    /// How the player set out to leave the game, while they are being asked about it.
    pub(super) leaving: Option<Exit>,
    pub(crate) progress: SharedStore<Progress>,
    pub(super) ladder: Ladder,
    pub(crate) margin: Margin,
    /// What the review's engine was last asked.
    pub(super) weighing: Option<AnalysisRequest>,
    /// And what the analysis board last asked of it.
    pub(super) search: Option<SearchRequest>,
    /// Whether a check of the library is due.
    pub(super) is_check_due: bool,
    pub(super) lookout: Lookout,
    /// The code that the relay was last asked for.
    pub(super) finding: Option<RoomCode>,
    pub(super) push_address: Option<PushAddress>,
    /// What came of the last file that was chosen on this screen.
    pub(crate) restored: Option<Result<Merged, BackupError>>,
    pub(super) has_asked_to_persist: bool,
}

impl App {
    /// The choices on the first screen, and the options.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The game that is open, or was last.
    pub const fn session(&self) -> &Session {
        &self.open.session
    }

    /// What is showing.
    pub const fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Changes whenever a screen replaces another, even one of its own kind.
    pub const fn screens_shown(&self) -> u32 {
        self.screens_shown
    }

    /// What has been solved.
    pub const fn progress(&self) -> &Progress {
        &self.progress.value
    }

    /// The library, on a screen that has one.
    pub fn library(&self) -> Option<&Library> {
        if let Screen::Home(library) | Screen::Games(library) = &self.screen { Some(library) } else { None }
    }

    /// The exercise that is showing.
    pub fn study(&self) -> Option<&Study> {
        if let Screen::Study(study) = &self.screen { Some(study) } else { None }
    }

    /// The review that is showing.
    pub fn review(&self) -> Option<&Review> {
        if let Screen::Review(review) = &self.screen { Some(review) } else { None }
    }

    /// The analysis board, if it is showing.
    pub fn analysis(&self) -> Option<&Analysis> {
        if let Screen::Analysis(analysis) = &self.screen { Some(analysis) } else { None }
    }

    /// The rating, and the rated game that waits.
    pub const fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// Whether there is a game on the screen, or behind it.
    pub fn has_open_game(&self) -> bool {
        self.open.id().is_some()
    }

    /// Whether closing the tab would lose moves, as it does only if they could not be saved.
    pub fn has_unsaved_moves(&self) -> bool {
        self.open.is_at_stake()
    }

    /// Whether the player is being asked "Leave this game?", as they are only if it could not be saved.
    pub const fn is_asking_to_leave(&self) -> bool {
        self.leaving.is_some()
    }

    /// The open room, and those that are followed.
    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.session().room().into_iter().chain(self.lookout.rooms())
    }

    /// The room that the player is looking at.
    pub fn room_in_sight(&self) -> Option<RoomId> {
        self.session().room().filter(|_| self.open.is_visible && matches!(self.screen, Screen::Game)).map(Room::id)
    }

    /// How many rooms wait for the player.
    pub fn waiting_rooms(&self) -> usize {
        self.rooms().filter(|room| room.need().is_some()).count()
    }

    /// The key to subscribe to pushes with, once the player wants them and a relay sends them.
    pub fn push_key(&self) -> Option<&str> {
        self.rooms().find_map(Room::push_key).filter(|_| self.settings.preferences.notifications)
    }

    pub(super) fn glances(&self) -> Vec<Glance> {
        self.rooms().map(Glance::at).collect()
    }

    pub(super) fn store_settings(&mut self, cx: &mut Context) {
        // Settings that cannot be stored last as long as the page. The first move says what is wrong.
        let _ = storage::store(cx.device, SETTINGS_KEY, &self.settings);
        self.open.send(play::Input::Prefer(self.settings.preferences), cx);
    }
}
