//! Play once nobody else matters: the shortest way in over a board on which nothing else moves.

use rand::seq::SliceRandom;
use sternhalma_net::{MOVE, Outlook, Score, scaled_to_game};
use sternhalma_rules::{Hole, HoleSet, Move, Seat};

use crate::{
    beam::{self, Onward, Plan},
    evaluation::finishing_round,
    limits::{Budget, OutOfBudget},
    rng::SeededRng,
    solver,
};

/// A seat that is not set to finish by this round is dawdling or blocking, and not worth waiting for.
const STALLED_ROUND: Score = 56 * MOVE;

/// Ever more work: a beam's width, then a proof that tries every finish with up to so many spare moves.
type Stage = (usize, usize);
const STAGES: [Stage; 6] = [(1, 0), (4, 1), (16, 2), (64, 3), (256, 3), (1024, 5)];

/// A plan with more spare moves than this is too far from the end for a proof.
const MAX_SPARE_MOVES: usize = 6;

/// Up to this width a beam is also run by plain distances. The net has seen few marbles in side corners and few sealed
/// or walled targets, and a plan that it stumbles on there may start with any move.
const MAX_DISTANCE_BEAM_WIDTH: usize = 16;

const ONWARD_BEAM_WIDTH: usize = 8;

/// Whether the mover has a target to fill, and the others are out of its way or can be expected to stay put.
pub(crate) fn is_on(outlook: &Outlook) -> bool {
    let position = outlook.position();
    let (setup, me) = (position.setup(), position.to_move());
    let tip = setup.players().target(me).tip();
    let rearmost = position.marbles(me).iter().map(|hole| hole.distance(tip)).max().unwrap_or(0);
    let way: HoleSet = Hole::all().filter(|hole| hole.distance(tip) <= rearmost + 1).collect();
    let can_be_ignored = |seat: Seat| {
        // A target that the mover has not reached is somebody's home, and they are about to come out of it. A partner
        // must come out in any case.
        let may_stay = position.marbles_in(me) > 0 && !setup.are_allies(seat, me);
        let way = if may_stay { way - setup.target(me) } else { way };
        let in_the_way = (position.marbles(seat) - setup.target(seat)) & way;
        let is_stalled = || finishing_round(outlook, seat) > scaled_to_game(setup, STALLED_ROUND);
        in_the_way.is_empty() || position.has_finished(seat) || is_stalled()
    };
    !position.has_filled_target(me) && setup.players().seats().filter(|&seat| seat != me).all(can_be_ignored)
}

/// The first move of the quickest finish, or else of the way that has the most marbles in by the turn limit.
pub(crate) fn best(outlook: &Outlook, moves: &[Move], rng: &mut SeededRng, budget: &mut Budget) -> Move {
    plan(outlook, &shuffled(moves, rng), &STAGES, budget).first
}

/// The first move of a quick finish in which no marble goes back.
pub(crate) fn best_onward(outlook: &Outlook, moves: &[Move], rng: &mut SeededRng, budget: &mut Budget) -> Move {
    let (alone, moves) = (Onward(alone(outlook)), shuffled(moves, rng));
    let mut plan = beam::one_move_plan(&alone.0, &moves);
    let _: Result<(), OutOfBudget> = beam::improve(&mut plan, &alone, &moves, ONWARD_BEAM_WIDTH, budget)
        .and_then(|()| beam::improve(&mut plan, &Onward(*alone.0.position()), &moves, ONWARD_BEAM_WIDTH, budget));
    plan.first
}

/// Equal plans come up by chance, so that two players cannot undo each other's for ever.
fn shuffled(moves: &[Move], rng: &mut SeededRng) -> Vec<Move> {
    let mut moves = moves.to_vec();
    moves.shuffle(rng);
    moves
}

fn alone<'net>(outlook: &Outlook<'net>) -> Outlook<'net> {
    Outlook::new(outlook.net(), &outlook.position().alone(outlook.position().to_move()))
}

/// Whether `play` loses more than its own turn, as it does when it undoes a step of the plan.
pub(crate) fn is_setback(outlook: &Outlook, play: Move, moves: &[Move], budget: &mut Budget) -> bool {
    let after = plan(outlook, &[play], &STAGES[..2], budget);
    let best = plan(outlook, moves, &STAGES[..2], budget);
    after.finishes && best.finishes && after.length > best.length + 1
}

/// How many moves the finish takes that starts with one of `moves`, if one is found.
pub(crate) fn length(outlook: &Outlook, moves: &[Move], budget: &mut Budget) -> Option<usize> {
    let plan = plan(outlook, moves, &STAGES, budget);
    if plan.finishes { Some(plan.length) } else { None }
}

fn plan(outlook: &Outlook, moves: &[Move], stages: &[Stage], budget: &mut Budget) -> Plan {
    let alone = alone(outlook);
    let mut plan = beam::one_move_plan(&alone, moves);
    // When the budget runs out, the best plan so far stands.
    let _: Result<(), OutOfBudget> = improve(&mut plan, &alone, moves, stages, budget);
    plan
}

fn improve(
    plan: &mut Plan,
    alone: &Outlook,
    moves: &[Move],
    stages: &[Stage],
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    let (position, gaps) = (alone.position(), solver::gaps(alone.position()).len().max(1));
    let mut lower_bound = gaps;
    for &(width, spare) in stages {
        beam::improve(plan, alone, moves, width, budget)?;
        if !plan.finishes || width <= MAX_DISTANCE_BEAM_WIDTH {
            beam::improve(plan, position, moves, width, budget)?;
        }
        while plan.finishes && plan.length <= gaps + MAX_SPARE_MOVES && lower_bound < plan.length.min(gaps + spare + 1)
        {
            match solver::finish_within(position, moves, lower_bound, budget)? {
                Some(first) => *plan = Plan { first, length: lower_bound, ..*plan },
                None => lower_bound += 1,
            }
        }
        if plan.finishes && plan.length <= lower_bound {
            break;
        }
    }
    Ok(())
}
