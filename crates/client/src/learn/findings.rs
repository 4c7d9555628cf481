//! What the engine has found out about a game's moves, and what follows from that.

use sternhalma_rules::{Game, Move, Position, Route};
use sternhalma_worker::{Answer, SLIGHT_COST};

use crate::play::EngineError;

#[derive(Clone, Debug)]
pub struct Turn {
    pub before: Position,
    pub route: Route,
}

impl Turn {
    pub fn round(&self) -> usize {
        self.before.turns_played() / self.before.players().count() + 1
    }
}

/// Amounts are in hundredths of a move.
#[derive(Clone, Debug)]
pub struct Finding {
    pub best: Route,
    pub cost: u32,
    /// By seat, after the move.
    pub to_go: Vec<u32>,
    /// How play might go on after the best move, passes included.
    pub sequel: Vec<Route>,
}

/// How costly a move was. It is exhaustive, as each has a mark of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// From a quarter of a move.
    Slip,
    /// From three quarters.
    Mistake,
    /// From a move and a half.
    Blunder,
}

impl Severity {
    pub(crate) const fn of(cost: u32) -> Option<Self> {
        match cost {
            ..SLIGHT_COST => None,
            SLIGHT_COST..75 => Some(Self::Slip),
            75..150 => Some(Self::Mistake),
            150.. => Some(Self::Blunder),
        }
    }

    /// As chess players write it.
    pub const fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

impl Finding {
    /// An answer is checked by the rules, whether it comes from the worker or from storage.
    pub fn read(before: &Position, answer: Answer) -> Result<Self, EngineError> {
        let line = Game::replay(*before, [&answer.play].into_iter().chain(&answer.sequel)).ok();
        let line = line.filter(|_| answer.to_go.len() == before.players().count()).ok_or(EngineError::Senseless)?;
        let mut sequel: Vec<Route> = line.turns().map(|(_, route)| route.clone()).collect();
        Ok(Self { best: sequel.remove(0), cost: answer.cost, to_go: answer.to_go, sequel })
    }

    pub fn to_answer(&self) -> Answer {
        let sequel = self.sequel.iter().map(|route| route.to_move().to_string()).collect();
        let play = self.best.to_move().to_string();
        Answer { play, cost: self.cost, to_go: self.to_go.clone(), sequel, ..Answer::default() }
    }

    pub const fn is_costly(&self) -> bool {
        self.cost >= SLIGHT_COST
    }

    /// The best move and its sequel, without the passes.
    pub fn better_line(&self) -> impl Iterator<Item = &Route> {
        [&self.best].into_iter().chain(&self.sequel).filter(|route| route.to_move() != Move::Pass)
    }
}

/// In percent. A move scores 100 if it costs nothing, and half as much for each move that it costs.
pub fn accuracy(costs: &[u32]) -> Option<usize> {
    let sum: f64 = costs.iter().map(|&cost| (-f64::from(cost) / 100.0).exp2()).sum();
    (!costs.is_empty()).then(|| (100.0 * sum / costs.len() as f64).round() as usize)
}
