//! The ladder: the next opponent, the rating, and all ten.

mod graph;
mod page;

pub use page::LadderPage;
