//! What the page asks its Web Worker, and how that is answered.

mod answer;
mod messages;

pub use answer::SLIGHT_COST;
pub use messages::{Answer, Question, Reply, VERSION};
