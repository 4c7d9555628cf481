use serde::{Deserialize, Serialize};
use sternhalma_worker::Answer;

use super::{
    query::{self, Spelling},
    stored::Stored,
};
use crate::game::Match;

/// About thirty games of two, or 150 KB. The saves need the room more.
const MOST_MOVES: usize = 2_500;

/// The analyses of the games that were reviewed last. Each can be made again, so the oldest give way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptReviews {
    version: u32,
    /// The latest first, each game as the fields of its link.
    games: Vec<(String, Vec<Weighing>)>,
}

/// A move's better one, its cost, each seat's moves to go after it, and the better one's sequel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Weighing(String, u32, Vec<u32>, Vec<String>);

impl Stored for KeptReviews {}

impl Default for KeptReviews {
    fn default() -> Self {
        Self { version: Self::VERSION, games: Vec::new() }
    }
}

impl KeptReviews {
    /// What the engine said of each move of `game`, if that is kept.
    pub fn answers(self, game: &Match) -> Vec<Answer> {
        let key = query::write(game, Spelling::Ends);
        let weighings = self.games.into_iter().find(|(kept, _)| *kept == key).map_or(Vec::new(), |(_, kept)| kept);
        let answer =
            |(id, Weighing(play, cost, to_go, sequel))| Answer { id, play, cost, to_go, sequel, ..Answer::default() };
        (0..).zip(weighings).map(answer).collect()
    }

    /// Keeps them.
    pub fn keep(&mut self, game: &Match, answers: Vec<Answer>) {
        let key = query::write(game, Spelling::Ends);
        self.games.retain(|(kept, _)| *kept != key);
        let weighing = |answer: Answer| Weighing(answer.play, answer.cost, answer.to_go, answer.sequel);
        self.games.insert(0, (key, answers.into_iter().map(weighing).collect()));
        let mut moves = 0;
        self.games.retain(|(_, weighings)| {
            moves += weighings.len();
            moves <= MOST_MOVES
        });
    }
}
