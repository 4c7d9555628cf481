//! A game in play: picking marbles, turns, computers and hints. [`Input`] goes in, and [`Command`]s come out.

mod command;
mod engine_error;
pub(crate) mod explanation;
mod input;
mod past;
mod picker;
mod session;
mod update;

pub use self::{
    command::Command,
    engine_error::EngineError,
    input::{Gesture, Input, Touch},
    session::Session,
};
pub(crate) use self::{
    picker::{Picker, Refusal, path_to},
    session::{Computer, Hint},
};
