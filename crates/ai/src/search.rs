//! Iterative deepening with alpha-beta over each mover's most promising moves.
//!
//! With two players the opponent is assumed to play against us. With more, each opponent is assumed
//! to play the move that helps itself most, which keeps the tree narrow enough to see several rounds.

use sternhalma_rules::{Move, Players, Position, Seat};

use crate::{
    candidates::{Candidate, best_moves},
    evaluation::{ROW, Score, WIN, progress},
    limits::{Budget, Spent},
};

const WIDTH: usize = 8;
const INFINITY: Score = 4 * WIN;

/// What it is worth to win one turn sooner, or lose one later.
const TEMPO: Score = 16 * ROW;

/// A move to choose among, and what is added to its searched value.
pub(crate) struct RootMove {
    pub candidate: Candidate,
    pub bias: Score,
}

const FULL_TRUST: Score = 1024;

/// Each round counts for less than the one before: others may spoil a plan, so a gain now beats the
/// same gain later. Without this the search keeps building ladders and puts off using them.
const fn trust_after_a_round(trust: Score, players: Players) -> Score {
    match players {
        Players::Two | Players::Three => trust * 4 / 5,
        Players::Four | Players::Six => trust * 3 / 5,
    }
}

/// The moves from the root to a node, summed up.
#[derive(Clone, Copy)]
struct Line {
    plies_left: usize,
    /// What the line has brought us so far.
    gain: Score,
    /// How much of a gain counts this far from the root, out of [`FULL_TRUST`].
    trust: Score,
}

pub(crate) struct Search<'a, 'clock> {
    root: &'a Position,
    budget: &'a mut Budget<'clock>,
}

impl<'a, 'clock> Search<'a, 'clock> {
    pub fn new(root: &'a Position, budget: &'a mut Budget<'clock>) -> Self {
        Self { root, budget }
    }

    /// Looks up to `own_moves` moves ahead, one more round at a time.
    pub fn best(&mut self, mut moves: Vec<RootMove>, own_moves: usize) -> Option<Move> {
        let rounds = if moves.len() > 1 { own_moves } else { 0 };
        for round in 0..rounds {
            match self.put_best_first(&mut moves, round * self.root.players().count()) {
                Ok(value) if value < WIN * 3 / 4 => {}
                _ => break,
            }
        }
        moves.first().map(|best| best.candidate.play)
    }

    /// The last round's best goes first, so whatever leads when the budget ends is no worse.
    fn put_best_first(&mut self, moves: &mut [RootMove], plies: usize) -> Result<Score, Spent> {
        let before = progress(self.root, self.root.to_move());
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let RootMove { candidate, bias } = &moves[index];
            let line = Line { plies_left: plies, gain: candidate.progress - before, trust: FULL_TRUST };
            let value = bias + self.value(&candidate.after, line, best - bias, INFINITY)?;
            if value > best {
                best = value;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    fn value(&mut self, position: &Position, line: Line, mut alpha: Score, mut beta: Score) -> Result<Score, Spent> {
        let me = self.root.to_move();
        if let Some(outcome) = position.outcome() {
            let delay = TEMPO * (position.turns_played() - self.root.turns_played()) as Score;
            return Ok(progress(position, me) + if outcome.is_winner(me) { -delay } else { delay });
        }
        if line.plies_left == 0 {
            return Ok(line.gain);
        }
        self.budget.check()?;

        let mover = position.to_move();
        let before = progress(position, mover);
        let trust = if mover == me { trust_after_a_round(line.trust, position.players()) } else { line.trust };
        let weight = self.weight(mover, trust);
        for Candidate { after, progress, .. } in best_moves(position, self.width(mover, line.plies_left), self.budget) {
            // A move that ends the game is valued by its outcome instead.
            let gain = if after.outcome().is_none() { (progress - before) * weight / FULL_TRUST } else { 0 };
            let longer = Line { plies_left: line.plies_left - 1, gain: line.gain + gain, trust };
            let value = self.value(&after, longer, alpha, beta)?;
            if mover == me {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(if mover == me { alpha } else { beta })
    }

    /// How much a mover's progress matters to us. Holding up one of several opponents costs more than it brings.
    fn weight(&self, mover: Seat, trust: Score) -> Score {
        match self.root.players() {
            _ if mover == self.root.to_move() => trust,
            Players::Two => -trust / 2,
            _ => 0,
        }
    }

    fn width(&self, mover: Seat, plies: usize) -> usize {
        let is_weighed = mover == self.root.to_move() || self.root.players() == Players::Two;
        if is_weighed && plies > 1 { WIDTH } else { 1 }
    }
}
