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

mod appraisal;
mod beam;
mod casual;
mod choice;
mod compass;
mod crowd;
mod duel;
mod key;
mod lead;
mod level;
mod limits;
mod manners;
mod proof;
mod race;
mod shipped;
mod stranger;
mod table;

pub use appraisal::{Appraisal, appraise};
pub use choice::{Choice, choose, choose_with};
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
pub use proof::shortest_finish;
pub use shipped::moves_to_go;
pub use sternhalma_net::{Net, WeightsError};

/// This generator gives the same numbers on every platform.
type Dice = rand::rngs::Xoshiro256PlusPlus;
