//! What a room adds to the game screen.

mod interruption;
mod lobby;
pub(super) mod news;
mod prompt;
mod relay_errors;

pub use self::{
    interruption::Interruption,
    lobby::{Chair, Lobby},
    prompt::{Prompt, resignation},
};
