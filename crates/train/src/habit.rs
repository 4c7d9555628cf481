//! How a seat strays from the net's choice. Good play alone would never show the net what people do.

use rand::{RngExt, seq::IteratorRandom};
use sternhalma_net::{MOVE, Score, onward};
use sternhalma_rules::{Hole, HoleSet, Move, Players, Position, Seat};

use crate::Dice;

/// Far more than one move's worth differs from another's.
const OVERRIDING: Score = 64 * MOVE;

#[derive(Clone, Copy)]
enum Quirk {
    None,
    /// Goes for the most rows.
    Hasty,
    /// Goes for the most rows in two moves, as if nobody else moved.
    Planning,
    /// Plays anything.
    Aimless,
    /// Moves no marble off these holes.
    Parked(HoleSet),
}

#[derive(Clone, Copy)]
pub struct Habit {
    quirk: Quirk,
    /// The round in which the quirk ends.
    until: u32,
    /// The chance of a careless move. A tenth of them are random.
    carelessness: f64,
}

/// How one turn's moves are misjudged.
pub struct Whim {
    quirk: Quirk,
    noise: Score,
    position: Position,
}

impl Habit {
    /// `strangers` is the chance of a seat that plays by rows for the whole game.
    pub fn draw(players: Players, seat: Seat, strangers: f64, dice: &mut Dice) -> Self {
        if dice.random_bool(strangers) {
            let quirk = if dice.random_bool(0.25) { Quirk::Hasty } else { Quirk::Planning };
            return Self { quirk, until: 50, carelessness: 0.0 };
        }
        let some_of = |holes: HoleSet, count: u32, dice: &mut Dice| -> HoleSet {
            (0..count).filter_map(|_| holes.iter().choose(dice)).collect()
        };
        let (quirk, longest) = match dice.random_range(0..100) {
            0..8 => (Quirk::Hasty, 50),
            8..10 => (Quirk::Aimless, 30),
            10..13 => (Quirk::Parked(some_of(players.home(seat).holes(), dice.random_range(1..8), dice)), 50),
            13..14 => (Quirk::Parked(some_of(HoleSet::ALL, 40, dice)), 50),
            14..40 => (Quirk::Aimless, 3),
            _ => (Quirk::None, 1),
        };
        let carelessness = [0.05, 0.15, 0.4][dice.random_range(0..3)];
        Self { quirk, until: dice.random_range(1..=longest), carelessness }
    }

    /// Nothing if the mover plays its best this turn.
    pub fn whim(&self, position: &Position, dice: &mut Dice) -> Option<Whim> {
        let round = position.turns_played() / position.players().count();
        let quirk = if round < self.until as usize { self.quirk } else { Quirk::None };
        let noise = match quirk {
            Quirk::Aimless => OVERRIDING,
            Quirk::Hasty | Quirk::Planning => MOVE,
            _ if !dice.random_bool(self.carelessness) => 0,
            _ if dice.random_bool(0.1) => OVERRIDING,
            _ => MOVE * 2 / 3,
        };
        (noise > 0 || !matches!(quirk, Quirk::None)).then_some(Whim { quirk, noise, position: *position })
    }
}

impl Whim {
    pub fn bias(&self, play: Move, dice: &mut Dice) -> Score {
        let Move::Marble { from, to } = play else { return 0 };
        let liking = match self.quirk {
            Quirk::Hasty => 2 * MOVE * self.rows(from, to),
            Quirk::Planning if self.rows(from, to) < 0 => -OVERRIDING,
            Quirk::Planning => MOVE * (5 * self.rows(from, to) + 4 * self.most_rows_after(play)) / 4,
            Quirk::Parked(holes) if holes.contains(from) => -2 * OVERRIDING,
            _ => 0,
        };
        liking + dice.random_range(0..=self.noise)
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
