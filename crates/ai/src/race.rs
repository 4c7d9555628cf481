//! Play once nobody else matters: the shortest way in over a board on which nothing else moves.

use rand::seq::SliceRandom;
use sternhalma_net::{MOVE, Outlook, Score};
use sternhalma_rules::{Hole, HoleSet, Move, Seat};

use crate::{
    Dice,
    beam::{self, Plan},
    lead::finishing_round,
    limits::{Budget, Spent},
    proof,
};

/// A seat that is not set to finish by this round is dawdling or blocking, and not worth waiting for.
const PATIENCE: Score = 66 * MOVE;

const BEAM_WIDTHS: [usize; 6] = [1, 4, 16, 64, 256, 1024];

/// Up to this width a beam is also run by plain distances. The net has seen few marbles in side corners and few sealed
/// or walled targets, and a plan that it stumbles on there may start with any move.
const SECOND_OPINION: usize = 16;

/// Whether the others are out of the mover's way, or can be expected to stay where they are.
pub(crate) fn is_on(outlook: &Outlook) -> bool {
    let position = outlook.position();
    let (players, me) = (position.players(), position.to_move());
    let target = players.target(me);
    let rearmost = position.marbles(me).iter().map(|hole| hole.distance(target.tip())).max().unwrap_or(0);
    let way =
        Hole::all().filter(|hole| hole.distance(target.tip()) <= rearmost + 1).collect::<HoleSet>() - target.holes();
    let is_no_matter = |seat: Seat| {
        let in_the_way = (position.marbles(seat) - players.target(seat).holes()) & way;
        in_the_way.is_empty() || position.has_finished(seat) || finishing_round(outlook, seat) > PATIENCE
    };
    players.seats().filter(|&seat| seat != me).all(is_no_matter)
}

/// The first move of the quickest finish, or else of the way that has the most marbles in by the turn limit.
pub(crate) fn best(outlook: &Outlook, moves: &[Move], dice: &mut Dice, budget: &mut Budget) -> Move {
    // Equal plans come up by chance, so that two players cannot undo each other's for ever.
    let mut moves = moves.to_vec();
    moves.shuffle(dice);
    let alone = Outlook::new(outlook.net(), &outlook.position().alone(outlook.position().to_move()));
    let mut plan = beam::at_a_glance(&alone, &moves);
    let _: Result<(), Spent> = improve(&mut plan, &alone, &moves, budget);
    plan.first
}

fn improve(plan: &mut Plan, alone: &Outlook, moves: &[Move], budget: &mut Budget) -> Result<(), Spent> {
    let position = alone.position();
    for width in BEAM_WIDTHS {
        beam::improve(plan, alone, moves, width, budget)?;
        if !plan.finishes || width <= SECOND_OPINION {
            beam::improve(plan, position, moves, width, budget)?;
        }
        if plan.finishes && width > 4 && proof::is_quick(position, plan.length) {
            break;
        }
    }
    while plan.finishes && proof::is_feasible(position, plan.length) {
        let Some(first) = proof::finish_within(position, moves, plan.length - 1, budget)? else { break };
        *plan = Plan { first, length: plan.length - 1, ..*plan };
    }
    Ok(())
}
