//! Computer players for Chinese checkers. The seed and the clock are passed in.
//!
//! ```
//! use std::time::Instant;
//! use sternhalma_ai::{Level, Limits, choose};
//! use sternhalma_rules::{Players, Position};
//!
//! let position = Position::start(Players::Three);
//! let started = Instant::now();
//! let choice = choose(&position, Level::Hard, Limits::nodes(20_000), 7, &|| started.elapsed()).unwrap();
//! assert!(position.legal_moves().contains(&choice.best));
//! ```

mod candidates;
mod choice;
mod evaluation;
mod level;
mod limits;
mod search;

pub use choice::{Choice, choose};
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
