//! What is going on, with no DOM and no signals, so that all of it can be tested natively.

mod diagram;
mod grammar;
mod link;
mod move_list;
mod player;
mod save;
mod scene;
mod settings;
mod speed;
mod state;
mod status;
mod table;
mod verdict;

pub use diagram::{DIAGRAMS, Diagram};
pub use grammar::sentence;
pub use link::{LinkError, Page};
pub use move_list::{ListedMove, Round};
pub use player::{Colour, Control, MAX_NAME_CHARS, Player};
pub use save::Save;
pub use scene::{Marble, Scene, Trail};
pub use settings::{Settings, Starter};
pub use speed::Speed;
pub use state::{Command, Gesture, Input, Session};
pub use status::{Status, Tone};
pub use table::Table;
pub use verdict::{Standing, Verdict};
