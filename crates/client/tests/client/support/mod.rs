//! What the tests of every layer share.

pub mod engine;
pub mod games;
pub mod session;
pub mod sources;
pub mod words;
