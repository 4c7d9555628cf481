use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use sternhalma_rules::{Hole, Move, Position, Route};

/// The baseline: the move that gains most towards the deepest empty hole of the target, with the rearmost marble on a
/// tie. Chance breaks further ties, or it would go round in circles.
pub fn choose(position: &Position, seed: u64) -> Move {
    choose_among(position, position.legal_moves(), seed)
}

/// The same among what a child sees: steps, single jumps, and two jumps that both go forward.
pub fn choose_as_child(position: &Position, seed: u64) -> Move {
    let goes_forward = |ends: &[Hole]| position.rows_gained(Move::Marble { from: ends[0], to: ends[1] }) > 0;
    let is_seen = |route: Route| match route.holes() {
        holes @ [_, _, _] => holes.windows(2).all(goes_forward),
        holes => holes.len() < 3,
    };
    let mut moves = position.legal_moves();
    moves.retain(|&play| position.route(&play.into()).is_ok_and(is_seen));
    choose_among(position, moves, seed)
}

pub fn choose_among(position: &Position, mut moves: Vec<Move>, seed: u64) -> Move {
    let target = position.players().target(position.to_move());
    let gaps = position.setup().target(position.to_move()) - position.occupied();
    let goal = gaps.iter().min_by_key(|&gap| (gap.distance(target.tip()), gap)).unwrap_or(target.tip());
    let rank = |play: &Move| match *play {
        // A marble that is as deep as the goal has arrived.
        Move::Marble { from, .. } if from.distance(target.tip()) <= goal.distance(target.tip()) => (i16::MIN, 0),
        Move::Marble { from, to } => {
            (i16::from(from.distance(goal)) - i16::from(to.distance(goal)), from.distance(goal))
        }
        Move::Pass => (0, 0),
    };
    moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    moves.into_iter().max_by_key(rank).unwrap_or(Move::Pass)
}
