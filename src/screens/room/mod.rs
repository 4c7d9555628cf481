//! What a room adds to the game screen.

mod chairs;
mod hints;
mod house_rules;
mod interruption;
mod invitation;
mod lobby;
mod prompts;
mod qr_code;
mod rematch;
mod tools;

pub use self::{
    chairs::Chairs, hints::HintSwitch, house_rules::RulesForGuests, interruption::Interrupted, invitation::Invitation,
    lobby::LobbyCard, prompts::Prompts, rematch::Rematch, tools::RoomTools,
};
