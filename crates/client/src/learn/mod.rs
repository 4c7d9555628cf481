//! Learning: boards that set a task and judge the answer, the review of a game, the analysis board, and the rating.

mod aim;
mod analysis;
mod board;
pub(crate) mod crossing;
mod editor;
mod exercise;
pub(crate) mod fault;
mod findings;
mod judging;
mod lesson;
mod opinion;
mod puzzle;
pub(crate) mod race_graph;
mod rating;
mod review;
mod task;
mod tips;
mod variations;

pub(crate) use self::{
    aim::{Achievement, Shortfall},
    board::Board,
    editor::Flaw,
    exercise::Remark,
    findings::{Finding, Turn},
    judging::Judgement,
    opinion::Opinion,
    review::{Aside, Halt},
    task::Goal,
};
pub use self::{
    analysis::{Analysis, AnalysisInput},
    editor::{Edit, Editor},
    exercise::{Exercise, Step},
    findings::Severity,
    judging::Stage,
    lesson::Chapter,
    opinion::SearchRequest,
    puzzle::{Grade, Puzzle},
    rating::Rating,
    review::{AnalysisRequest, Mistake, Review, ReviewInput},
    task::{FEWEST_TO_CROSS, Task},
    tips::Tip,
};
