//! A game in play.

mod computers;
mod confirming;
mod hints;
mod keys;
pub mod monkey;
mod picking;
