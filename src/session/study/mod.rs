//! Learning: boards that set a task and judge the answer, and the review of a game.

mod exercise;
mod graph;
mod lesson;
mod progress;
mod puzzle;
mod review;
mod review_words;
mod sight;
mod task;
mod tips;

pub use self::{
    exercise::{Exercise, Stage, Step},
    graph::{Graph, Line},
    lesson::{Chapter, LESSON},
    progress::Progress,
    puzzle::Puzzle,
    review::{Inquiry, Review, ReviewInput},
    review_words::Slip,
    sight::{Mood, Sight},
    task::{FEWEST_TO_CROSS, Task},
    tips::{TIPS, Tip},
};
