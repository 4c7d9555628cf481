//! Computer players for Chinese checkers. The seed and the clock are passed in.
//!
//! ```
//! use std::time::Instant;
//! use sternhalma_ai::{Limits, Strength};
//! use sternhalma_rules::{Players, Position};
//!
//! let position = Position::start(Players::Three);
//! let started = Instant::now();
//! let choice = Strength::Hard.choose(&position, Limits::nodes(20_000), 7, &|| started.elapsed()).unwrap();
//! assert!(position.legal_moves().contains(&choice.best));
//! ```

mod analysis;
mod appraisal;
mod beam;
mod beginner;
mod candidate;
mod choice;
mod comparison;
mod compat;
mod distance;
mod evaluation;
mod forecast;
mod limits;
mod mcts;
mod move_filter;
mod opponent_model;
mod partners;
mod race;
mod rng;
mod rollouts;
mod rung;
mod search;
mod shipped;
mod solver;
mod strength;
mod transposition_table;
mod zobrist;

pub use analysis::{Analysis, Suggestion, analyse, analyse_with};
pub use appraisal::{Appraisal, appraise, appraise_with};
pub use choice::Choice;
pub use compat::{Level, ParseLevelError, choose, choose_with};
pub use forecast::{moves_to_go, moves_to_go_with};
pub use limits::Limits;
pub use rung::Rung;
pub use shipped::standard_net;
pub use solver::shortest_finish;
pub use sternhalma_net::{Net, Variant, WeightsError};
pub use strength::{ParseStrengthError, Strength};
