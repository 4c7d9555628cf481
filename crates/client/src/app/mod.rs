//! The app as a whole: which screen and which game are showing, the address bar, and what is saved where.

mod backup;
mod command;
mod device;
mod glance;
mod history;
mod input;
mod joining;
mod ladder;
mod library;
mod lookout;
mod margin;
mod navigation;
mod open_game;
mod reviewing;
mod room_key;
mod room_slot;
mod screen;
mod shared_store;
mod shortcut;
mod slot;
mod state;
mod storage;
mod study;
mod update;

pub use self::{
    backup::{Merged, export},
    command::Command,
    device::{Device, Storage},
    history::HistoryEntry,
    input::{Destination, Input, Remedy},
    joining::Joining,
    ladder::Ladder,
    library::{Library, Shelf},
    screen::{Missing, Screen},
    shortcut::key_name,
    state::App,
    storage::GameId,
    study::{Study, Topic},
};
pub(crate) use self::{
    glance::Glance,
    library::{Leftover, LeftoverKind, SavedGame},
};
