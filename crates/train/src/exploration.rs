//! How a seat strays from the net's choice. Good play alone would never show the net what people do.

use rand::{RngExt, seq::IteratorRandom};
use sternhalma_net::{MOVE, Score, onward, scaled_to_game};
use sternhalma_rules::{Hole, HoleSet, Move, Position, Rule, Seat, Setup};

use crate::{hyperparameters::SelfPlaySettings, rng::SeededRng};

/// Far more than one move's worth differs from another's.
const OVERRIDING: Score = 64 * MOVE;

#[derive(Clone, Copy)]
enum Behaviour {
    Normal,
    /// Goes for the most rows.
    Greedy,
    /// Goes for the most rows in two moves, as if nobody else moved.
    TwoMoveGreedy,
    /// Plays anything.
    Random,
    /// Moves no marble off these holes.
    Parked(HoleSet),
}

/// How one seat explores in one game.
#[derive(Clone, Copy)]
pub struct Policy {
    behaviour: Behaviour,
    /// The round in which the behaviour ends.
    until: u32,
    /// The chance of a careless move. A tenth of them are random.
    epsilon: f64,
}

/// How one turn's moves are misjudged.
pub struct Perturbation {
    behaviour: Behaviour,
    noise: Score,
    position: Position,
}

impl Policy {
    pub fn random(setup: Setup, seat: Seat, settings: SelfPlaySettings, rng: &mut SeededRng) -> Self {
        if rng.random_bool(settings.greedy_share) {
            // Two turns of long jumps are more than a person sees, and would take most of the training's time.
            let is_hasty = rng.random_bool(0.25) || setup.rules().contains(Rule::LongJumps);
            let behaviour = if is_hasty { Behaviour::Greedy } else { Behaviour::TwoMoveGreedy };
            return Self { behaviour, until: scaled_to_game(setup, 50) as u32, epsilon: 0.0 };
        }
        if settings.careful_share > 0.0 && rng.random_bool(settings.careful_share) {
            let behaviour = if rng.random_bool(0.5) { Behaviour::Random } else { Behaviour::Normal };
            return Self { behaviour, until: rng.random_range(1..=2), epsilon: 0.1 };
        }
        let some_of = |holes: HoleSet, count: u32, rng: &mut SeededRng| -> HoleSet {
            (0..count).filter_map(|_| holes.iter().choose(rng)).collect()
        };
        let (behaviour, longest) = match rng.random_range(0..100) {
            0..8 => (Behaviour::Greedy, 50),
            8..10 => (Behaviour::Random, 30),
            10..13 => (Behaviour::Parked(some_of(setup.home(seat), rng.random_range(1..8), rng)), 50),
            13..14 => (Behaviour::Parked(some_of(HoleSet::ALL, 40, rng)), 50),
            14..40 => (Behaviour::Random, 3),
            _ => (Behaviour::Normal, 1),
        };
        let epsilon = [0.05, 0.15, 0.4][rng.random_range(0..3)];
        Self { behaviour, until: rng.random_range(1..=scaled_to_game(setup, longest).max(1) as u32), epsilon }
    }

    /// Nothing if the mover plays its best this turn.
    pub fn perturbation(&self, position: &Position, rng: &mut SeededRng) -> Option<Perturbation> {
        let round = position.turns_played() / position.players().count();
        let behaviour = if round < self.until as usize { self.behaviour } else { Behaviour::Normal };
        let noise = match behaviour {
            Behaviour::Random => OVERRIDING,
            Behaviour::Greedy | Behaviour::TwoMoveGreedy => MOVE,
            _ if !rng.random_bool(self.epsilon) => 0,
            _ if rng.random_bool(0.1) => OVERRIDING,
            _ => MOVE * 2 / 3,
        };
        if noise == 0 && matches!(behaviour, Behaviour::Normal) {
            return None;
        }
        Some(Perturbation { behaviour, noise, position: *position })
    }
}

impl Perturbation {
    pub fn bias(&self, play: Move, rng: &mut SeededRng) -> Score {
        let Move::Marble { from, to } = play else { return 0 };
        let preference = match self.behaviour {
            Behaviour::Greedy => 2 * MOVE * self.rows(from, to),
            Behaviour::TwoMoveGreedy if self.rows(from, to) < 0 => -OVERRIDING,
            Behaviour::TwoMoveGreedy => MOVE * (5 * self.rows(from, to) + 4 * self.most_rows_after(play)) / 4,
            Behaviour::Parked(holes) if holes.contains(from) => -2 * OVERRIDING,
            _ => 0,
        };
        preference + rng.random_range(0..=self.noise)
    }

    fn rows(&self, from: Hole, to: Hole) -> Score {
        let tip = self.position.players().target(self.position.to_move()).tip();
        Score::from(from.distance(tip)) - Score::from(to.distance(tip))
    }

    fn most_rows_after(&self, play: Move) -> Score {
        let mut after = self.position;
        after.play_unchecked(play);
        while after.to_move() != self.position.to_move() && after.outcome().is_none() {
            after.play_unchecked(Move::Pass);
        }
        let onward = onward(&after);
        let most =
            |(from, landings): (Hole, HoleSet)| (landings & onward(from)).iter().map(|to| self.rows(from, to)).max();
        after.landings().filter_map(most).max().unwrap_or(0)
    }
}
