//! What a room adds to the game screen.

mod chairs;
mod hints;
mod house_rules;
mod interruption;
mod invitation;
mod light;
mod lobby;
mod prompts;
mod qr_code;
mod rematch;
mod request;
mod tools;

pub use self::{
    interruption::Interrupted, light::light_class, lobby::LobbyCard, prompts::Prompts, rematch::Rematch,
    request::Request, tools::RoomTools,
};
