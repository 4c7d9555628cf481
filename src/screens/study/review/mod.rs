//! A game to step through, with the race as a graph, and the mistakes to learn from.

mod accuracy;
mod graph;
mod mistakes;
mod page;
mod practice;
mod progress;

pub use page::ReviewPage;
