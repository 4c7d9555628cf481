//! A match: who plays, the moves so far, undo, and the result.

mod aids;
mod colour;
mod control;
pub(crate) mod history;
pub(crate) mod ladder;
mod lineup;
mod name;
pub(crate) mod race;
pub(crate) mod rematch;
pub(crate) mod result;
pub(crate) mod run_out;
mod series;
mod state;
mod tally;
pub(crate) mod undo;

pub(crate) use self::series::Series;
pub use self::{
    aids::Aids,
    colour::{Colour, UnknownColour},
    control::{Control, UnknownControl},
    lineup::{Lineup, Player},
    name::{LongName, MAX_NAME_CHARS, Name},
    rematch::next_game,
    result::Standing,
    state::Match,
    tally::Tally,
};
