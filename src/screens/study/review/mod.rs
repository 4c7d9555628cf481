//! A game to step through, with the race as a graph and the moves that cost most.

mod analysis;
mod graph;
mod mistakes;
mod page;

pub use page::ReviewPage;
