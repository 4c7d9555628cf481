//! The pages that teach. Each is a board with a panel beside it, but for the list of puzzles.

mod crossing;
mod daily;
mod exercise;
mod layout;
mod lesson;
mod place;
mod progress_warning;
mod puzzle;
mod puzzle_list;
mod review;
mod tips;

pub use self::{
    crossing::Crossing,
    daily::daily_puzzle,
    lesson::Lesson,
    puzzle::{PuzzlePage, link as puzzle_link},
    puzzle_list::PuzzleList,
    review::ReviewPage,
    tips::TipPage,
};
