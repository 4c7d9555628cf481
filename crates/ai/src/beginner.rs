//! How weaker players fall short: as people do, by overlooking chains and misjudging moves that look alike.

use rand::RngExt;
use sternhalma_net::{Outlook, Score, onward, scaled_to_game};
use sternhalma_rules::{Hole, Move, Position};

use crate::{
    distance::{ROW, gain},
    limits::Budget,
    move_filter::keep_if_any,
    partners, race,
    rng::SeededRng,
};

/// From this round on nobody errs, so that nobody can go round in circles at a blocked target.
const LAST_ERRING_ROUND: Score = 90;

/// Not once its target is full, either: it has nowhere left to head for, and can only help its partners.
pub(crate) fn may_err(position: &Position) -> bool {
    let round = (position.turns_played() / position.players().count()) as Score;
    round < scaled_to_game(position.setup(), LAST_ERRING_ROUND) && !position.has_filled_target(position.to_move())
}

/// Leaves out what no person would think of: a retreat, and a chain that passes a hole nearer the tip than its end.
/// Other players' marbles in a nearly full target can make either the only way in.
pub(crate) fn keep_natural(position: &Position, moves: &mut Vec<Move>) {
    if is_obstructed(position) {
        return;
    }
    let (onward, tip) = (onward(position), position.players().target(position.to_move()).tip());
    keep_if_any(moves, |&play| {
        let Move::Marble { from, to } = play else { return true };
        onward(from).contains(to) && route(position, play).iter().all(|stop| stop.distance(tip) >= to.distance(tip))
    });
}

/// Leaves the moves whose every further jump has been noticed.
pub(crate) fn keep_noticed(position: &Position, moves: &mut Vec<Move>, notice_percent: u32, rng: &mut SeededRng) {
    keep_if_any(moves, |&play| (2..route(position, play).len()).all(|_| rng.random_ratio(notice_percent, 100)));
}

/// Whether so few gaps are left that anybody would work out the way in.
pub(crate) fn is_finishing(position: &Position) -> bool {
    has_gaps_left(position, 2)
}

pub(crate) fn finish(outlook: &Outlook, moves: &[Move], rng: &mut SeededRng, budget: &mut Budget) -> Move {
    if is_obstructed(outlook.position()) {
        race::best(outlook, moves, rng, budget)
    } else {
        race::best_onward(outlook, moves, rng, budget)
    }
}

/// The move that looks like the longest, among those that are noticed.
pub(crate) fn longest_looking(
    outlook: &Outlook,
    moves: &[Move],
    notice_percent: u32,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Move {
    let position = outlook.position();
    // Misjudging among moves that all gain can slow a game down, but never stall it.
    let mut gaining: Vec<Move> = moves.iter().copied().filter(|&play| gain(position, play) > 0).collect();
    keep_noticed(position, &mut gaining, notice_percent, rng);
    let preferred =
        gaining.into_iter().max_by_key(|&play| gain(position, play) + help(position, play) + rng.random_range(0..=ROW));
    // A plan for the last gaps may start with a step away from them, which looks like something to undo.
    let preferred =
        preferred.filter(|&play| !has_gaps_left(position, 4) || !race::is_setback(outlook, play, moves, budget));
    preferred.unwrap_or_else(|| finish(outlook, moves, rng, budget))
}

fn has_gaps_left(position: &Position, most: usize) -> bool {
    let me = position.to_move();
    position.marbles_in(me) > 0 && (position.setup().target(me) - position.occupied()).len() <= most
}

fn is_obstructed(position: &Position) -> bool {
    let me = position.to_move();
    has_gaps_left(position, 4) && (position.setup().target(me) & position.occupied()).len() > position.marbles_in(me)
}

fn route(position: &Position, play: Move) -> Vec<Hole> {
    position.route(&play.into()).map_or(Vec::new(), |route| route.holes().to_vec())
}

/// A row that a partner can then gain counts for half of one's own.
fn help(position: &Position, play: Move) -> Score {
    let mut after = *position;
    after.play_unchecked(play);
    Score::from(partners::best_advances(&after, position.to_move())) * ROW / 2
}
