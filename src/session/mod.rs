//! What is going on, with no DOM and no signals, so that all of it can be tested natively.

mod command;
mod diagram;
mod grammar;
mod input;
mod link;
mod move_list;
mod player;
mod room;
mod save;
mod scene;
mod settings;
mod speed;
mod state;
mod status;
mod table;
mod verdict;

pub use command::Command;
pub use diagram::{DIAGRAMS, Diagram};
pub use grammar::sentence;
pub use input::{Gesture, Input};
pub use link::{LinkError, Page};
pub use move_list::{ListedMove, Round};
pub use player::{Colour, Control, MAX_NAME_CHARS, Player};
pub use room::{
    Attendance, Chair, Identity, Interruption, Lobby, Outage, Prompt, Remedy, Reseating, Room, RoomCopy, RoomInput,
    StoredDrafts, Wish,
};
pub use save::Save;
pub use scene::{Marble, Scene, Trail};
pub use settings::{Settings, Starter};
pub use speed::Speed;
pub use state::Session;
pub use status::{Status, Tone};
pub use table::Table;
pub use verdict::{Standing, Verdict};
