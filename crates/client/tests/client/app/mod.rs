//! The whole app in a simulated browser: navigation, saving, and what several tabs do to each other.

mod analysis;
mod backup;
mod blockades;
mod browser;
mod clocks;
mod endings;
mod joining;
mod ladder;
mod leaving;
mod lesson;
mod library;
mod links;
mod looking_back;
mod monkey;
mod notices;
mod progress;
mod results;
mod review;
mod room_faults;
mod rooms;
mod saving;
mod setups;
mod slow_rooms;
mod whole_games;

pub use self::browser::{Profile, Relay, Tab};
