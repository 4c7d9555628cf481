//! What is going on, with no DOM and no signals, so that all of it can be tested natively.

mod aids;
mod command;
mod diagram;
mod exchange;
mod grammar;
mod hint;
mod house_rules;
mod input;
mod link;
mod merit;
mod move_list;
mod picking;
mod places;
mod player;
mod preferences;
mod race;
mod room;
mod save;
mod scene;
mod sealed;
mod settings;
mod sides;
mod speech;
mod speed;
mod state;
mod status;
mod stored;
mod study;
mod table;
mod tally;
mod tune;
mod verdict;

pub use aids::Aids;
pub use command::Command;
pub use diagram::{DIAGRAMS, Diagram};
pub use exchange::ImportError;
pub use grammar::sentence;
pub use house_rules::{rule_effect, rule_name, rule_names};
pub use input::{Gesture, Input};
pub use link::{LinkError, Page, Topic};
pub use move_list::{ListedMove, Round};
pub use player::{Colour, Control, MAX_NAME_CHARS, Player};
pub use preferences::Preferences;
pub use room::{
    Attendance, Chair, Identity, Interruption, Lobby, Outage, Prompt, Remedy, Reseating, Room, RoomCopy, RoomInput,
    StoredDrafts, Wish,
};
pub use save::Save;
pub use scene::{Marble, Scene, Trail};
pub use settings::{Settings, Starter};
pub use sides::Plate;
pub use speech::{HoleFacts, Narrator, News, Report};
pub use speed::Speed;
pub use state::Session;
pub use status::{Status, Tone};
pub use stored::{StorageFault, Stored, Unreadable};
pub use study::{
    Chapter, Exercise, FEWEST_TO_CROSS, Graph, Inquiry, LESSON, Line, Mood, Progress, Puzzle, Review, ReviewInput,
    Sight, Slip, Stage, Step, TIPS, Task, Tip,
};
pub use table::Table;
pub use tally::Tally;
pub use tune::{Note, Tune};
pub use verdict::{Standing, Verdict};
