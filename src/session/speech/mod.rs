//! The game in words, for a screen reader.

mod holes;
mod narrator;
mod reports;

pub use self::{
    holes::HoleFacts,
    narrator::{Narrator, News},
    reports::Report,
};
