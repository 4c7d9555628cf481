//! What a room adds to the game screen.

mod chairs;
mod countdown;
mod hints;
mod house_rules;
mod interruption;
mod invitation;
mod light;
mod lobby;
mod prompts;
mod reactions;
mod rematch;
mod request;
mod tools;

pub use self::{
    countdown::Countdown, interruption::Interrupted, light::light_class, lobby::LobbyCard, prompts::Prompts,
    reactions::Reactions, rematch::Rematch, request::Request, tools::RoomTools,
};
