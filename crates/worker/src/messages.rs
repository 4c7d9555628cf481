//! What the page and its Web Worker say to each other, as JSON text.

use serde::{Deserialize, Serialize};

/// Guards against a page that meets a worker of another build.
pub const VERSION: u32 = 2;

/// Asks for a computer's move, for its opinion of one, or for the best few.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// Comes back in the reply, so that a late answer can be told from a fresh one.
    pub id: u32,
    /// The position, as text.
    pub position: String,
    /// The house rules, as text.
    pub rules: String,
    /// How many sides the seats are in, if they are.
    pub sides: Option<usize>,
    /// The numbers of the seats that the rest play on without.
    pub finished: Vec<u8>,
    /// The level, as text.
    pub level: String,
    /// Varies the play.
    pub seed: u32,
    /// Replaces the level's own budget, so that the answer repeats.
    pub nodes: Option<u32>,
    /// A move to weigh against the best, as text.
    pub played: Option<String>,
    /// Asks for the best few moves, after a search of so many milliseconds.
    pub analyse_ms: Option<u32>,
}

/// What the worker found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The question's id.
    pub id: u32,
    /// The best move, as text.
    pub play: String,
    /// How many positions the search for a move looked at.
    pub nodes: u32,
    /// What the move that was `played` cost, in hundredths of a move.
    pub cost: u32,
    /// How many moves each seat should still need after that one, in hundredths.
    pub to_go: Vec<u32>,
    /// How play might go on after the best move, if the one that was `played` cost something.
    pub sequel: Vec<String>,
    /// The best few moves, each with the mover's lead after it in hundredths of a move.
    pub suggestions: Vec<(String, i32)>,
    /// The number of the seat that those leads are over.
    pub rival: u8,
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Sent once. Questions that arrive before it are lost.
    Ready {
        /// The worker's [`VERSION`].
        version: u32,
    },
    /// For one question.
    Answer(Answer),
    /// Why a question could not be answered.
    Failed(String),
    /// The net for the question's game could not be fetched.
    NoWeights,
}
