//! Hard's opinion of several moves, each searched as much as the others.

use std::{ops::Range, time::Duration};

use rand::SeedableRng;
use sternhalma_net::{MOVE, Net, Outlook, Score};
use sternhalma_rules::{Move, Players, Position, Seat};

use crate::{
    Limits,
    evaluation::opponents,
    limits::Budget,
    mcts,
    move_filter::{ends_the_game, sensible_moves},
    moves_to_go_with, race,
    rng::SeededRng,
    rollouts::{self, Effort},
    search,
};

/// Spends half of its limits on finding moves, and half on comparing them.
pub(crate) struct Comparison<'a> {
    outlook: Outlook<'a>,
    limits: Limits,
    elapsed: &'a dyn Fn() -> Duration,
    rng: SeededRng,
}

impl<'a> Comparison<'a> {
    pub fn new(net: &'a Net, position: &Position, limits: Limits, elapsed: &'a dyn Fn() -> Duration) -> Self {
        Self { outlook: Outlook::new(net, position), limits, elapsed, rng: SeededRng::seed_from_u64(0) }
    }

    /// The move that Hard would play, then any others that it has an opinion of, then the rest by the net alone.
    pub fn ranked_moves(&mut self) -> Vec<Move> {
        let position = *self.outlook.position();
        let mut moves = sensible_moves(&position, &mut self.budget(0..0, 1));
        if moves.len() < 2 || ends_the_game(&position, moves[0]) {
            return moves;
        }
        let mut budget = self.budget(0..1, 2);
        let mut ranked = search::ranked(self.outlook.clone(), &moves, Effort::FULL, 0, &mut self.rng, &mut budget);
        moves.retain(|play| !ranked.contains(play));
        moves.sort_by_cached_key(|&play| -self.static_lead(play));
        ranked.append(&mut moves);
        ranked
    }

    /// A score for each of `moves`. Only their differences mean something.
    pub fn scores(&mut self, moves: &[Move]) -> Vec<Score> {
        let position = *self.outlook.position();
        let mut budget = self.budget(1..2, 2);
        let searched = if moves.iter().any(|&play| ends_the_game(&position, play)) {
            None
        } else if race::is_on(&self.outlook) {
            let count = moves.len() as u32;
            let length = |(part, &play): (u32, &Move)| {
                race::length(&self.outlook, &[play], &mut self.budget(part..part + 1, 2 * count))
            };
            (count..).zip(moves).map(|entry| Some(-(length(entry)? as Score) * MOVE)).collect()
        } else if position.players() == Players::Two {
            Some(mcts::leads(self.outlook.clone(), moves, &mut budget))
        } else {
            Some(rollouts::mean_scores(self.outlook.clone(), moves, &mut self.rng, &mut budget))
        };
        searched.unwrap_or_else(|| moves.iter().map(|&play| self.static_lead(play)).collect())
    }

    /// How many moves fewer than the nearest opponent the mover's side needs after `play`, by the net alone.
    fn static_lead(&self, play: Move) -> Score {
        let (net, me) = (self.outlook.net(), self.outlook.position().to_move());
        let mut after = *self.outlook.position();
        after.play_unchecked(play);
        let to_go =
            |seat: Seat| after.setup().side(seat).map(|ally| moves_to_go_with(net, &after, ally)).fold(0.0, f32::max);
        let nearest = opponents(&after, me).map(to_go).reduce(f32::min).unwrap_or(0.0);
        ((nearest - to_go(me)) * MOVE as f32) as Score
    }

    fn budget(&self, parts: Range<u32>, whole: u32) -> Budget<'a> {
        Budget::new(self.limits.part(parts, whole), self.elapsed)
    }
}
