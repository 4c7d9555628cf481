//! What a room adds to the game screen.

pub(super) mod clock;
mod interruption;
mod joining;
mod lobby;
pub(super) mod news;
mod prompt;
mod reactions;
mod relay_errors;

pub use self::{
    clock::{Countdown, clock, pace},
    interruption::Interruption,
    joining::complaint,
    lobby::{Chair, Lobby, seat_link},
    prompt::{Prompt, resignation},
    reactions::{Bubble, may_react, reaction},
};
