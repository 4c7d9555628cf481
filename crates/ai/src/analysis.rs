//! The best few moves of a position, and who leads after each.

use std::{cmp::Reverse, time::Duration};

use sternhalma_net::{MOVE, Net, Outlook, Score};
use sternhalma_rules::{Move, Position, Seat};

use crate::{
    Limits, comparison::Comparison, evaluation::opponents, forecast::moves_to_go_with, limits::Budget, race, shipped,
};

const SUGGESTIONS: usize = 3;

/// Enough for the shortest finish of a seat that has only a race left.
const RACE_NODES: u64 = 100_000;

/// A good move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The move.
    pub play: Move,
    /// By how many moves the mover's side is then ahead of the best of the rest, or behind if it is negative. Moving
    /// earlier in the round counts for that part of a move.
    pub lead: f32,
}

/// Hard's opinion of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Up to three, the best first.
    pub suggestions: Vec<Suggestion>,
    /// The first seat of the best of the rest.
    pub rival: Seat,
}

/// Finds the best moves. Nothing if the game is over, or nobody races against the mover.
///
/// ```
/// use std::time::Duration;
/// use sternhalma_ai::{Limits, analyse};
/// use sternhalma_rules::{Players, Position};
///
/// let analysis = analyse(&Position::start(Players::Two), Limits::nodes(50_000), &|| Duration::ZERO).unwrap();
/// assert_eq!(analysis.suggestions.len(), 3);
/// assert!(analysis.suggestions[0].lead.abs() < 1.5);
/// ```
pub fn analyse(position: &Position, limits: Limits, elapsed: &dyn Fn() -> Duration) -> Option<Analysis> {
    analyse_with(shipped::net_for(position.setup()), position, limits, elapsed)
}

/// Analyses as [`analyse`] does, with a net of the caller's.
///
/// # Panics
///
/// If the net is for another number of players.
pub fn analyse_with(
    net: &Net,
    position: &Position,
    limits: Limits,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Analysis> {
    if position.outcome().is_some() {
        return None;
    }
    let mut comparison = Comparison::new(net, position, limits, elapsed);
    let mut moves = comparison.ranked_moves();
    moves.truncate(SUGGESTIONS);
    let mut scored: Vec<(Move, Score)> = moves.iter().copied().zip(comparison.scores(&moves)).collect();
    scored.sort_by_key(|&(_, score)| Reverse(score));

    let (&(best, best_score), me) = (scored.first()?, position.to_move());
    let mut after = *position;
    after.play_unchecked(best);
    let finish = |seat: Seat| position.setup().side(seat).map(|ally| finish(net, &after, ally)).fold(0.0, f32::max);
    let rivals = opponents(position, me).map(|seat| (seat, finish(seat)));
    let (rival, rivals_finish) = rivals.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    let lead = rivals_finish - finish(me);
    let suggestion = |(play, score)| Suggestion { play, lead: lead - (best_score - score) as f32 / MOVE as f32 };
    Some(Analysis { suggestions: scored.into_iter().map(suggestion).collect(), rival })
}

/// When `seat` should fill its target, in rounds since the start.
fn finish(net: &Net, position: &Position, seat: Seat) -> f32 {
    let seats = position.players().count();
    let made = (position.turns_played() + seats - 1 - seat.index()) / seats;
    let own_turn = Outlook::new(net, &position.on_turn_of(seat));
    let is_racing = own_turn.position().outcome().is_none() && race::is_on(&own_turn);
    let mut budget = Budget::new(Limits::nodes(RACE_NODES), &|| Duration::ZERO);
    let planned = is_racing.then(|| race::length(&own_turn, &own_turn.position().legal_moves(), &mut budget));
    let to_go = planned.flatten().map_or_else(|| moves_to_go_with(net, position, seat), |length| length as f32);
    made as f32 + to_go + seat.index() as f32 / seats as f32
}
