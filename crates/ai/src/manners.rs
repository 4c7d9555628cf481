//! The moves that a computer will consider at all, at any level.

use sternhalma_rules::{Move, Position, Seat};

use crate::{choice::keep_if_any, limits::Budget};

/// A computer takes a win, and hands none over while it has a choice. Sealing a hole in someone's target is legal, but
/// would drag the game out to the turn limit, so it seals none and opens one if it can.
pub(crate) fn decent_moves(position: &Position, budget: &mut Budget) -> Vec<Move> {
    let me = position.to_move();
    let mut moves: Vec<(Move, Position)> = Vec::new();
    position.for_each_successor(|play, after| {
        budget.count_node();
        moves.push((play, *after));
    });
    keep_if_any(&mut moves, |(_, after)| after.outcome().is_none_or(|outcome| outcome.is_winner(me)));
    keep_if_any(&mut moves, |(_, after)| after.outcome().is_some());
    keep_least(&mut moves, |after| after.outcome().map_or(0, |outcome| outcome.winners().count()));

    // A target that its owner has not reached is just somebody's home, emptying in its own time.
    let is_at_stake = |&seat: &Seat| seat != me && position.marbles_in(seat) > 0 && !position.has_finished(seat);
    let arrived = position.players().seats().filter(is_at_stake);
    keep_least(&mut moves, |after| arrived.clone().map(|seat| after.sealed_holes(seat).len()).sum());
    moves.into_iter().map(|(play, _)| play).collect()
}

/// Those of `moves` after which the next seat cannot win at once, or all of them if it always can.
pub(crate) fn safe_moves(position: &Position, moves: &[Move]) -> Vec<Move> {
    let mut moves = moves.to_vec();
    let players = position.players();
    let mut others = (1..players.count()).map(|later| players.seat_on_turn(position.turns_played() + later));
    let Some(next) = others.find(|&seat| !position.has_finished(seat)) else { return moves };
    let gaps = players.target(next).holes() - position.occupied() - position.sealed_holes(next);
    if gaps.len() <= 2 {
        keep_if_any(&mut moves, |&play| {
            let (mut after, mut is_safe) = (*position, true);
            after.play_unchecked(play);
            let threats = after.on_turn_of(next);
            threats.for_each_successor(|_, end| is_safe &= !end.outcome().is_some_and(|end| end.is_winner(next)));
            is_safe
        });
    }
    moves
}

fn keep_least(moves: &mut Vec<(Move, Position)>, count: impl Fn(&Position) -> usize) {
    let counts: Vec<usize> = moves.iter().map(|(_, after)| count(after)).collect();
    let (least, mut counts) = (counts.iter().min(), counts.iter());
    moves.retain(|_| counts.next() == least);
}
