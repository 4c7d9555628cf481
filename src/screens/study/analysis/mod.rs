//! The analysis board, and its editor.

mod editor;
mod engine;
mod page;

pub use page::AnalysisPage;
