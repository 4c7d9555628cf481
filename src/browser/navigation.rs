//! Which screen and which game are showing, kept in step with the address bar.

use leptos::prelude::*;

use super::{
    App, GameId, Library, SavedGame, address, random,
    slot::Slot,
    storage::{self, OPEN_KEY},
};
use crate::session::{Input, LinkError, Page, Room, RoomCopy, Table, Topic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Rules,
    Games,
    Game,
    Study(Topic),
    Broken(LinkError),
}

/// A way out of a game.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Button,
    History,
}

impl App {
    pub fn start_game(self) {
        let table = self.settings().read_untracked().deal(random().into());
        self.go_to_new_game(table);
    }

    pub fn play_again(self) {
        let table = self.session().read_untracked().table().rematch();
        self.go_to_new_game(table);
    }

    pub fn play_from(self, table: Table) {
        if self.may_replace_game() {
            self.go_to_new_game(table);
        }
    }

    pub fn continue_game(self, saved: SavedGame) {
        // What is stored may be behind the game in play.
        if self.open_id().as_ref() == Some(&saved.id) {
            return self.return_to_game();
        }
        if !self.may_replace_game() {
            return;
        }
        if let GameId::Room(room) = saved.id {
            let screen = self.enter_room(room);
            address::push(&self.link(), None);
            return self.show(screen);
        }
        // Another tab may have played on since the list was drawn.
        let (slot, table) = Slot::load(saved.id).unwrap_or_else(|| (Slot::fresh(&saved.table), saved.table));
        self.go_to_game(slot, table);
    }

    /// Unlike a game that a link opens, it is kept even if it is over.
    pub fn open_imported(self, table: Table) {
        if self.may_replace_game() {
            self.go_to_new_game(table);
            self.save();
        }
    }

    pub fn discard(self, key: &str) {
        if self.open_id().is_some_and(|id| id.key() == key) {
            self.close_game();
            address::replace(&address::fragment(), None);
        }
        Library::discard(key);
        self.save_again();
    }

    /// Whether there is a game behind this page to go back to.
    pub fn has_open_game(self) -> bool {
        self.open_id().is_some()
    }

    /// Goes where a link to `fragment` would.
    pub fn visit(self, fragment: &str) {
        address::push(fragment, None);
        self.follow_address();
    }

    /// Has a reload lead to `fragment`, which must name the page that is showing.
    pub fn bookmark(self, fragment: &str) {
        address::replace(fragment, self.stored_id().as_ref());
    }

    pub fn return_to_game(self) {
        address::push(&self.link(), self.stored_id().as_ref());
        self.show(Screen::Game);
        self.save_again();
    }

    /// Goes to the first screen, but asks first if that leaves a game in progress.
    pub fn ask_for_home(self) {
        if self.would_leave_game() { self.ask_to_leave(Exit::Button) } else { self.leave(Exit::Button) }
    }

    pub fn answer_leaving(self, is_leaving: bool) {
        match self.exit.get_untracked() {
            Some(exit) if is_leaving => self.leave(exit),
            _ => self.show(Screen::Game),
        }
    }

    /// Opening the site afresh goes on with the game that was showing last, unless that was left or is over.
    pub(super) fn arrive(self) {
        let last = address::take_fresh_visit().then(|| storage::read(OPEN_KEY)).flatten();
        match last.and_then(|key| GameId::from_key(&key)) {
            Some(id @ GameId::Room(room))
                if storage::load(&id.key()).is_some_and(|copy: RoomCopy| copy.in_progress) =>
            {
                self.show(self.enter_room(room));
            }
            id => match id.and_then(Slot::load).filter(|(_, table)| table.is_in_progress()) {
                Some((slot, table)) => {
                    self.open(slot, table);
                    self.show(Screen::Game);
                }
                None => self.follow_address(),
            },
        }
    }

    pub(super) fn follow_address(self) {
        match Page::parse(&address::fragment()) {
            Page::Home if self.would_leave_game() => {
                // The browser has gone there already, so return to the game and ask from there.
                self.return_to_game();
                self.ask_to_leave(Exit::History);
            }
            Page::Home => self.show(Screen::Home),
            Page::Broken(error) => self.show(Screen::Broken(error)),
            Page::Rules => self.show_over_game(Screen::Rules),
            Page::Games => self.show_over_game(Screen::Games),
            Page::Study(topic) => self.show_over_game(Screen::Study(topic)),
            Page::Game(linked) => {
                let (slot, table) =
                    address::game_id().and_then(Slot::load).unwrap_or_else(|| (Slot::for_link(&linked), *linked));
                self.open(slot, table);
                self.show(Screen::Game);
            }
            Page::NewRoom(table) => self.show(self.create_room(&table)),
            Page::Room(room) => self.show(self.enter_room(room)),
        }
    }

    /// The history entry remembers the game behind it, so that the way back survives a reload.
    fn show_over_game(self, screen: Screen) {
        match address::game_id().filter(|_| !self.has_open_game()) {
            Some(GameId::Room(room)) => _ = self.enter_room(room),
            id => id.and_then(Slot::load).into_iter().for_each(|(slot, table)| self.open(slot, table)),
        }
        self.bookmark(&address::fragment());
        self.show(screen);
    }

    /// Puts the game as it stands into the address bar, if the game is what is showing.
    pub(super) fn rewrite_address(self) {
        if self.screen.get_untracked() == Screen::Game {
            let id = self.stored_id();
            address::replace(&self.link(), id.as_ref());
            let _ = id.map(|id| storage::write(OPEN_KEY, &id.key()));
        }
    }

    pub(super) fn link(self) -> String {
        let session = self.session().read_untracked();
        session.room().map_or_else(|| session.table().link(), Room::link)
    }

    fn open_id(self) -> Option<GameId> {
        self.slot.read_value().as_ref().map(|slot| slot.id.clone()).or(self.room_id().map(GameId::Room))
    }

    /// Nothing after a failed save, so that a reload trusts the address over the older stored copy.
    pub(super) fn stored_id(self) -> Option<GameId> {
        self.open_id().filter(|id| matches!(id, GameId::Room(_)) || !self.is_unsaved())
    }

    fn may_replace_game(self) -> bool {
        self.save_again();
        let is_at_stake = self.has_open_game() && self.is_unsaved() && self.session().read_untracked().is_in_progress();
        !is_at_stake || window().confirm_with_message("The game in play could not be saved. Leave it?").unwrap_or(true)
    }

    fn close_game(self) {
        self.slot.set_value(None);
        self.leave_room();
        self.send(Input::Saved(Ok(())));
    }

    fn would_leave_game(self) -> bool {
        let session = self.session().read_untracked();
        let is_interrupted = session.room().and_then(Room::interruption).is_some();
        self.screen.get_untracked() == Screen::Game && session.is_in_progress() && !is_interrupted
    }

    fn ask_to_leave(self, exit: Exit) {
        self.exit.set(Some(exit));
        self.send(Input::InView(false));
    }

    fn leave(self, exit: Exit) {
        if self.has_open_game() {
            storage::remove(OPEN_KEY);
        }
        self.show(Screen::Home);
        match exit {
            Exit::Button => address::push("#/", None),
            Exit::History => address::go_back(),
        }
    }

    pub(super) fn go_to_new_game(self, table: Table) {
        self.go_to_game(Slot::fresh(&table), table);
    }

    fn go_to_game(self, slot: Slot, table: Table) {
        address::push(&table.link(), None);
        self.open(slot, table);
        self.show(Screen::Game);
    }

    fn open(self, slot: Slot, table: Table) {
        // Coming back to the very same game leaves it as it was, paused or not.
        let is_open = self.stored_id().as_ref() == Some(&slot.id) && *self.session().read_untracked().table() == table;
        if !is_open {
            self.leave_room();
            self.slot.set_value(Some(slot));
            self.send(Input::Open(Box::new(table)));
        }
    }

    pub(super) fn show(self, screen: Screen) {
        self.exit.set(None);
        self.send(Input::InView(screen == Screen::Game));
        if matches!(screen, Screen::Home | Screen::Broken(_)) {
            self.close_game();
        }
        if screen != self.screen.get_untracked() {
            self.screen.set(screen);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        self.rewrite_address();
    }
}
