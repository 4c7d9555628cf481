//! A game played through a relay. The log is the only truth, and this page's own intents wait beside it as drafts.

mod action;
mod client;
mod consent;
mod copy;
mod intent;
mod log;
mod presence;
mod setup;
mod state;
mod sync;
pub(crate) mod turns;

pub(crate) use self::{
    client::Effect,
    intent::Dropped,
    state::{News, Proposal, State},
};
pub use self::{
    client::{Outage, Room},
    copy::{Identity, RoomCopy, StoredDrafts},
    intent::{Intent, Reseating},
    presence::Attendance,
    sync::Input,
};
