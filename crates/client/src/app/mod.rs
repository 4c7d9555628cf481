//! The app as a whole: which screen and which game are showing, the address bar, and what is saved where.

mod command;
mod device;
mod history;
mod input;
mod ladder;
mod library;
mod margin;
mod navigation;
mod open_game;
mod reviewing;
mod room_slot;
mod screen;
mod shared_store;
mod shortcut;
mod slot;
mod state;
mod storage;
mod study;
mod update;

pub(crate) use self::library::{Leftover, LeftoverKind, SavedGame};
pub use self::{
    command::Command,
    device::{Device, Storage},
    history::HistoryEntry,
    input::{Destination, Input, Remedy},
    ladder::Ladder,
    library::{Library, Shelf},
    screen::{Missing, Screen},
    shortcut::key_name,
    state::App,
    storage::GameId,
    study::{Study, Topic},
};
