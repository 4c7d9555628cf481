//! Players, rules, undo and results.

mod house_rules;
mod names;
mod places;
mod undo;
