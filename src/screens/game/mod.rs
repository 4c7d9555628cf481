//! A game in play.

mod blockade;
mod commentary;
mod confetti;
mod confirm_bar;
mod controls;
mod history;
mod keys;
mod players;
mod rating;
mod result;
mod rule_tag;
mod screen;
mod screen_on;
mod status;
mod table_mode;

pub use screen::GameScreen;
