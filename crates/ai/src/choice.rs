//! Chooses a computer's move.

use std::{ops::Range, time::Duration};

use rand::{RngExt, SeedableRng};
use sternhalma_net::{MOVE, Net, Outlook, Score};
use sternhalma_rules::{Move, Players, Position};

use crate::{
    Limits, Rung, Strength, beginner,
    evaluation::lead,
    limits::Budget,
    move_filter::{ends_the_game, sensible_moves},
    rng::SeededRng,
    rollouts::Effort,
    rung::Attention,
    search, shipped,
};

/// In each of the first rounds, a search may take a move that is this much worse than the best.
const OPENING_MARGINS: [Score; 3] = [MOVE / 3, MOVE / 6, MOVE / 8];

const EASY: Attention = Attention { notice_percent: 60, care_percent: 0 };
const CARELESS: Attention = Attention { notice_percent: 20, care_percent: 0 };

/// A computer's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move it plays.
    pub best: Move,
    /// How many positions it looked at.
    pub nodes: u64,
}

impl Strength {
    /// Chooses a move for the seat to move, or nothing if the game is over.
    ///
    /// `elapsed` gives the time since the question was asked, and is only called under a time limit.
    pub fn choose(
        self,
        position: &Position,
        limits: Limits,
        seed: u64,
        elapsed: &dyn Fn() -> Duration,
    ) -> Option<Choice> {
        self.choose_with(shipped::net_for(position.setup()), position, limits, seed, elapsed)
    }

    /// Chooses as [`Self::choose`] does, with a net other than the shipped one.
    ///
    /// # Panics
    ///
    /// If the net is for another number of players.
    pub fn choose_with(
        self,
        net: &Net,
        position: &Position,
        limits: Limits,
        seed: u64,
        elapsed: &dyn Fn() -> Duration,
    ) -> Option<Choice> {
        let mut budget = Budget::new(limits, elapsed);
        let moves = sensible_moves(position, &mut budget);
        let best = match *moves {
            [] => return None,
            [only] => only,
            [first, ..] if ends_the_game(position, first) => first,
            _ => self.think(Outlook::new(net, position), moves, seed, &mut budget),
        };
        Some(Choice { best, nodes: budget.nodes() })
    }

    fn think(self, outlook: Outlook, mut moves: Vec<Move>, seed: u64, budget: &mut Budget) -> Move {
        let position = *outlook.position();
        // Mixing in the turn lets a caller keep one seed for a whole game.
        let rng = &mut SeededRng::seed_from_u64(seed ^ (position.turns_played() as u64) << 48);
        if let Some(attention) = self.attention(&outlook, rng) {
            beginner::keep_natural(&position, &mut moves);
            if beginner::is_finishing(&position) {
                return beginner::finish(&outlook, &moves, rng, budget);
            }
            if !rng.random_ratio(attention.care_percent, 100) {
                return beginner::longest_looking(&outlook, &moves, attention.notice_percent, rng, budget);
            }
            beginner::keep_noticed(&position, &mut moves, attention.notice_percent, rng);
        }
        let margin = OPENING_MARGINS.get(position.turns_played() / position.players().count()).copied().unwrap_or(0);
        let effort = if self == Self::Medium { Effort::LIGHT } else { Effort::FULL };
        search::best(outlook, &moves, effort, margin, rng, budget)
    }

    /// How it falls short on this move, if it does.
    fn attention(self, outlook: &Outlook, rng: &mut SeededRng) -> Option<Attention> {
        match self {
            _ if !beginner::may_err(outlook.position()) => None,
            Self::Easy => Some(EASY),
            Self::Medium if is_medium_careless(outlook, rng) => Some(CARELESS),
            Self::Medium | Self::Hard | Self::Rung(Rung::TOP) => None,
            Self::Rung(rung) => Some(rung.attention()),
        }
    }
}

/// With three or four, the net alone plays so well that Medium must also slip now and then, or it would be near Hard.
fn is_medium_careless(outlook: &Outlook, rng: &mut SeededRng) -> bool {
    let players = outlook.position().players();
    let slips = matches!(players, Players::Three | Players::Four) && rng.random_ratio(1, 10);
    slips || rng.random_range(careless_leads(players)) < lead(outlook)
}

/// Over these leads, Medium's chance of a careless move grows from none to certainty. It would otherwise beat a
/// beginner every time.
const fn careless_leads(players: Players) -> Range<Score> {
    match players {
        Players::Two => MOVE / 4..2 * MOVE,
        _ => MOVE..3 * MOVE,
    }
}
