//! The engine's opinion of the position on the analysis board, which deepens while it stands.

use sternhalma_rules::{Position, Route, Seat};
use sternhalma_worker::{Answer, Question};

use crate::play::EngineError;

/// The searches of one position, in milliseconds.
const SEARCH_MS: [u32; 4] = [120, 500, 2_000, 8_000];

/// A position in which the engine is to find the best moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchRequest {
    /// Comes back with the answer.
    pub id: u32,
    /// The position.
    pub position: Position,
    /// For how long.
    pub ms: u32,
}

impl SearchRequest {
    /// As the worker takes it.
    pub fn question(&self) -> Question {
        Question { analyse_ms: Some(self.ms), ..Question::about(self.id, &self.position) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Opinion {
    /// Never repeats, so that a late answer can be told from a fresh one.
    asked: u32,
    /// How many searches of this position have ended.
    pub depth: usize,
    /// The best first, each with the mover's lead after it in hundredths of a move.
    pub suggestions: Vec<(Route, i32)>,
    /// Whom those leads are over.
    pub rival: Option<Seat>,
    pub failure: Option<EngineError>,
}

impl Opinion {
    pub const DEPTHS: usize = SEARCH_MS.len();

    pub fn forget(&mut self) {
        *self = Self { asked: self.asked + 1, ..Self::default() };
    }

    pub fn request(&self, position: &Position) -> Option<SearchRequest> {
        let ms = *SEARCH_MS.get(self.depth).filter(|_| self.failure.is_none() && position.outcome().is_none())?;
        Some(SearchRequest { id: self.asked, position: *position, ms })
    }

    pub fn take(&mut self, position: &Position, answer: Result<Answer, EngineError>) {
        self.failure = answer.and_then(|answer| self.read(position, &answer)).err();
    }

    fn read(&mut self, position: &Position, answer: &Answer) -> Result<(), EngineError> {
        if answer.id == self.asked {
            let rival = position.players().seats().find(|seat| seat.number() == answer.rival);
            let check = |(play, lead): &(String, i32)| Ok((EngineError::check(position, play)?, *lead));
            self.suggestions = answer.suggestions.iter().map(check).collect::<Result<_, EngineError>>()?;
            self.rival = Some(rival.ok_or(EngineError::Senseless)?);
            self.asked += 1;
            self.depth += 1;
        }
        Ok(())
    }
}
