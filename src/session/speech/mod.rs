//! The game in words, for a screen reader.

mod holes;
mod narrator;
mod reports;

pub(super) use self::reports::tell_route;
pub use self::{
    holes::HoleFacts,
    narrator::{Narrator, News},
    reports::Report,
};
