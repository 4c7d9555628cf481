//! The dialogs that a player opens over a screen.

mod frame;
mod house_rules;
mod keys;
mod language;
mod options;
mod reactions;
mod seat_link;
mod share;
mod sheet;
mod ways;

pub use self::{frame::Sheets, house_rules::UsualRule, options::Version, sheet::Sheet};
