//! A game played through a relay. The log is the only truth, and this page's own intents wait beside it as drafts.

mod action;
mod client;
mod clock;
mod consent;
mod copy;
mod errands;
mod intent;
mod log;
mod notices;
mod presence;
mod reaction;
mod setup;
mod state;
mod sync;
mod timeline;
pub(crate) mod turns;
mod waiting;

pub(crate) use self::{
    client::{Effect, UnusedLink},
    errands::Request,
    intent::Dropped,
    notices::Need,
    state::{News, Proposal, State},
};
pub use self::{
    client::{Outage, Room},
    copy::{Identity, RoomCopy, StoredDrafts},
    intent::{Intent, Reseating},
    presence::Attendance,
    reaction::Reaction,
    sync::Input,
};
