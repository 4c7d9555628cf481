//! Beam search for a seat that plays alone: after each move, only the most promising positions go on.

use std::cmp::Reverse;

use sternhalma_net::{DECISIVE, Outlook, Score, onward, scaled_to_game};
use sternhalma_rules::{Ending, HoleSet, Move, Position};

use crate::{
    distance::distance_left,
    limits::{Budget, OutOfBudget},
    zobrist::Key,
};

/// More than any finish needs, from the start included.
const MAX_PLAN_LENGTH: Score = 45;

/// Moves in a row, of which only the first is kept.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub first: Move,
    pub length: usize,
    pub finishes: bool,
    pub marbles_in: usize,
}

impl Plan {
    /// `position` is what `length` moves and the others' passes lead to.
    fn reaching(position: &Position, start: &Position, first: Move, length: usize) -> Self {
        let finishes = position.outcome().is_some_and(|outcome| outcome.ending() == Ending::Filled);
        Self { first, length, finishes, marbles_in: position.marbles_in(start.to_move()) }
    }

    fn rank(self) -> (usize, Reverse<usize>) {
        (if self.finishes { usize::MAX } else { self.marbles_in }, Reverse(self.length))
    }
}

/// A position with some way to tell good moves from bad.
pub(crate) trait Heuristic: Clone {
    fn position(&self) -> &Position;
    fn score_moves(&mut self, visit: impl FnMut(Move, Score));
    fn play(&mut self, play: Move);

    /// The state when the mover's turn has come round again, or the game has ended.
    fn after_a_round(&self, play: Move) -> Self {
        let me = self.position().to_move();
        let mut after = self.clone();
        after.play(play);
        while after.position().to_move() != me && after.position().outcome().is_none() {
            after.play(Move::Pass);
        }
        after
    }
}

impl Heuristic for Outlook<'_> {
    fn position(&self) -> &Position {
        self.position()
    }

    fn score_moves(&mut self, visit: impl FnMut(Move, Score)) {
        self.weigh_moves(None, |_| HoleSet::ALL, visit);
    }

    fn play(&mut self, play: Move) {
        self.play(play);
    }
}

impl Heuristic for Position {
    fn position(&self) -> &Self {
        self
    }

    fn score_moves(&mut self, mut visit: impl FnMut(Move, Score)) {
        let me = self.to_move();
        self.for_each_successor(|play, after| {
            let is_filled = after.outcome().is_some_and(|outcome| outcome.ending() == Ending::Filled);
            visit(play, if is_filled { DECISIVE } else { -distance_left(after, me) });
        });
    }

    fn play(&mut self, play: Move) {
        self.play_unchecked(play);
    }
}

/// The same heuristic, for plans in which no marble goes back.
#[derive(Clone)]
pub(crate) struct Onward<H>(pub H);

impl<H: Heuristic> Heuristic for Onward<H> {
    fn position(&self) -> &Position {
        self.0.position()
    }

    fn score_moves(&mut self, mut visit: impl FnMut(Move, Score)) {
        let onward = onward(self.position());
        self.0.score_moves(|play, score| {
            if !matches!(play, Move::Marble { from, to } if !onward(from).contains(to)) {
                visit(play, score);
            }
        });
    }

    fn play(&mut self, play: Move) {
        self.0.play(play);
    }
}

/// The plan of one move that has the most marbles in, and of those the one that looks best.
pub(crate) fn one_move_plan(start: &Outlook, moves: &[Move]) -> Plan {
    let (position, me) = (start.position(), start.position().to_move());
    let plans = moves.iter().map(|&play| {
        let after = start.after_a_round(play);
        (Plan::reaching(after.position(), position, play, 1), after.moves_to_go(me))
    });
    plans.max_by_key(|&(plan, to_go)| (plan.rank(), Reverse(to_go))).expect("there is a move").0
}

/// A position in the beam.
struct Node<H> {
    state: H,
    key: Key,
    /// The move that its line starts with. The root has none.
    first: Option<Move>,
}

/// A move from one of the beam's nodes.
#[derive(Clone, Copy)]
struct Step {
    score: Score,
    key: Key,
    parent: usize,
    play: Move,
}

/// Replaces `plan` with each better one that starts with one of `moves`.
pub(crate) fn improve<H: Heuristic>(
    plan: &mut Plan,
    start: &H,
    moves: &[Move],
    width: usize,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    let me = start.position().to_move();
    let mut beam = vec![Node { state: start.clone(), key: Key::ROOT, first: None }];
    let mut seen: Vec<Key> = vec![Key::ROOT];
    for length in 1..=scaled_to_game(start.position().setup(), MAX_PLAN_LENGTH) as usize {
        if plan.finishes && length >= plan.length {
            break;
        }
        let mut steps: Vec<Step> = Vec::new();
        for (parent, Node { state, key, first }) in beam.iter_mut().enumerate() {
            budget.check()?;
            state.score_moves(|play, score| {
                budget.count_node();
                if first.is_some() || moves.contains(&play) {
                    steps.push(Step { score, key: key.after(me, play), parent, play });
                }
            });
        }
        keep_best(&mut steps, width, &seen);
        seen.extend(steps.iter().map(|step| step.key));
        seen.sort();

        let mut next_beam = Vec::with_capacity(steps.len());
        for step in &steps {
            let parent = &beam[step.parent];
            let state = parent.state.after_a_round(step.play);
            let first = parent.first.unwrap_or(step.play);
            let found = Plan::reaching(state.position(), start.position(), first, length);
            if found.rank() > plan.rank() {
                *plan = found;
            }
            next_beam.push(Node { state, key: step.key, first: Some(first) });
        }
        beam = next_beam;
    }
    Ok(())
}

/// Leaves the `width` best steps to different positions, none of them among the sorted `seen`.
fn keep_best(steps: &mut Vec<Step>, width: usize, seen: &[Key]) {
    let order = |step: &Step| (Reverse(step.score), step.key, step.parent);
    // Few positions are reached in more ways than this.
    let enough = 6 * width + 16;
    if steps.len() > enough {
        steps.select_nth_unstable_by_key(enough, order);
        steps.truncate(enough);
    }
    steps.sort_unstable_by_key(order);
    steps.dedup_by_key(|step| step.key);
    steps.retain(|step| seen.binary_search(&step.key).is_err());
    steps.truncate(width);
}
