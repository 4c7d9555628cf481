//! The pages that teach. Each is a board with a panel beside it, but for the list of puzzles.

mod analysis;
mod crossing;
mod daily;
mod exercise;
mod helm;
mod layout;
mod lesson;
mod place;
mod progress_warning;
mod puzzle;
mod puzzle_list;
mod review;
mod tips;

pub use self::{
    analysis::AnalysisPage,
    crossing::Crossing,
    daily::daily_puzzle,
    lesson::Lesson,
    puzzle::{PuzzlePage, link as puzzle_link},
    puzzle_list::PuzzleList,
    review::ReviewPage,
    tips::TipPage,
};
