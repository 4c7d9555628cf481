//! Learning: boards that set a task and judge the answer, and the review of a game.

mod aim;
mod board;
pub(crate) mod crossing;
mod exercise;
mod judging;
mod lesson;
mod puzzle;
pub(crate) mod race_graph;
mod review;
mod task;
mod tips;

pub(crate) use self::{
    aim::{Achievement, Shortfall},
    board::Board,
    exercise::Remark,
    judging::Judgement,
    review::{Aside, Finding, Halt, SLIGHT_COST, Turn},
    task::Goal,
};
pub use self::{
    exercise::{Exercise, Step},
    judging::Stage,
    lesson::Chapter,
    puzzle::{Grade, Puzzle},
    review::{AnalysisRequest, Mistake, Review, ReviewInput},
    task::{FEWEST_TO_CROSS, Task},
    tips::Tip,
};
