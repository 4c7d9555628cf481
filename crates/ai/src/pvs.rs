//! The search for two players: principal variation search on the lead in moves.
//!
//! The net weighs every move of every position, so no other heuristic orders or prunes. A move uses up more depth the
//! further it falls short of the best-looking one, and is dropped if it falls too far short of what is already in hand.

use std::cmp::Reverse;

use sternhalma_net::{DECISIVE, MOVE, Outlook, Score, onward};
use sternhalma_rules::Move;

use crate::{
    candidate::Candidate,
    evaluation::{Evaluator, is_decided},
    limits::{Budget, OutOfBudget},
    transposition_table::TranspositionTable,
    zobrist::Key,
};

/// In parts of a [`PLY`].
type Depth = i32;
const PLY: Depth = 16;
const MAX_PLIES: Depth = 60;

/// Late move reductions: the depth that every move but the first loses, and more for each whole move it falls short.
const REDUCTION: Depth = PLY / 4;
const REDUCTION_PER_MOVE: Depth = 4 * PLY;

/// How much better than it looks a move may turn out, and how much more with each ply.
const FUTILITY_MARGIN: Score = MOVE * 5 / 32;
const FUTILITY_MARGIN_PER_PLY: Score = MOVE * 5 / 64;

const INFINITY: Score = 2 * DECISIVE;

#[derive(Clone, Copy)]
struct Child {
    play: Move,
    /// The mover's lead after the move, by the net alone.
    lead: Score,
}

#[derive(Clone, Copy)]
enum Bound {
    Lower,
    Upper,
    Exact,
}

/// What the transposition table holds for a position.
#[derive(Clone, Copy)]
struct Entry {
    lead: Score,
    depth: i16,
    bound: Bound,
    best: Move,
}

/// The leads between which a search must be exact.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

struct Search<'a, 'net, 'clock> {
    evaluator: Evaluator,
    outlook: &'a mut Outlook<'net>,
    budget: &'a mut Budget<'clock>,
    table: TranspositionTable<Entry>,
    /// The children of every position on the current line.
    children: Vec<Child>,
}

pub(crate) fn best(outlook: &mut Outlook, candidates: Vec<Candidate>, budget: &mut Budget) -> Move {
    let evaluator = Evaluator::for_mover(outlook);
    let with_lead = |Candidate { play, bias }| (Child { play, lead: evaluator.static_lead(outlook, play) }, bias);
    let mut moves: Vec<(Child, Score)> = candidates.into_iter().map(with_lead).collect();
    moves.sort_by_key(|(child, bias)| Reverse(child.lead + bias));

    let mut search = Search::new(evaluator, outlook, budget);
    for plies in 2..=MAX_PLIES {
        let Ok(lead) = search.search_root(&mut moves, plies * PLY) else { break };
        if is_decided(lead) {
            break;
        }
    }
    moves[0].0.play
}

/// The mover's lead after each of two moves, searched equally deep.
pub(crate) fn leads(mut outlook: Outlook, moves: [Move; 2], budget: &mut Budget) -> [Score; 2] {
    let evaluator = Evaluator::for_mover(&outlook);
    let children = moves.map(|play| Child { play, lead: evaluator.static_lead(&mut outlook, play) });
    let mut leads = children.map(|child| child.lead);
    let mut search = Search::new(evaluator, &mut outlook, budget);
    let window = Window { alpha: -INFINITY, beta: INFINITY };
    for depth in (1..MAX_PLIES).map(|plies| plies * PLY) {
        let Ok(first) = search.search_move(Key::ROOT, children[0], depth, None, window) else { break };
        let Ok(second) = search.search_move(Key::ROOT, children[1], depth, None, window) else { break };
        // A win is no number of moves.
        if is_decided(first) || is_decided(second) {
            break;
        }
        leads = [first, second];
    }
    leads
}

impl<'a, 'net, 'clock> Search<'a, 'net, 'clock> {
    fn new(evaluator: Evaluator, outlook: &'a mut Outlook<'net>, budget: &'a mut Budget<'clock>) -> Self {
        Self { evaluator, outlook, table: TranspositionTable::sized_for(budget), budget, children: Vec::new() }
    }

    /// The last pass's best goes first, so whatever leads when the budget ends is no worse.
    fn search_root(&mut self, moves: &mut [(Child, Score)], depth: Depth) -> Result<Score, OutOfBudget> {
        let top = moves.iter().map(|(child, _)| child.lead).max().unwrap_or(0);
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let (child, bias) = moves[index];
            let scout_depth = if index > 0 { Some(reduced(depth, top - child.lead)) } else { None };
            let window = Window { alpha: best - bias, beta: INFINITY };
            let lead = bias + self.search_move(Key::ROOT, child, depth - PLY, scout_depth, window)?;
            if lead > best {
                best = lead;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The mover's lead after `child`. With a `scout_depth`, it gets a full search only if it beats `alpha` at that.
    fn search_move(
        &mut self,
        key: Key,
        child: Child,
        depth: Depth,
        scout_depth: Option<Depth>,
        Window { alpha, beta }: Window,
    ) -> Result<Score, OutOfBudget> {
        if is_decided(child.lead) || depth <= 0 || is_futile(child, scout_depth.unwrap_or(depth), alpha) {
            return Ok(child.lead);
        }
        let position = self.outlook.position();
        let key = key.after(position.to_move(), child.play).past_turn(position.turns_played());
        let undo = self.outlook.play(child.play);
        let mut search =
            |depth: Depth, beta: Score| Ok(-self.search_node(key, depth, Window { alpha: -beta, beta: -alpha })?);

        let mut lead = search(scout_depth.unwrap_or(depth), if scout_depth.is_some() { alpha + 1 } else { beta })?;
        if let Some(scout_depth) = scout_depth {
            if lead > alpha && plies(scout_depth) < plies(depth) {
                lead = search(depth, alpha + 1)?;
            }
            if lead > alpha && lead < beta {
                lead = search(depth, beta)?;
            }
        }
        self.outlook.undo(&undo);
        Ok(lead)
    }

    fn search_node(&mut self, key: Key, depth: Depth, window: Window) -> Result<Score, OutOfBudget> {
        self.budget.check()?;
        self.budget.count_node();
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| entry.gives_cutoff(depth, window)) {
            return Ok(entry.lead);
        }

        let first = self.children.len();
        self.generate_children();
        let mut best = Child { play: Move::Pass, lead: -INFINITY };
        let mut alpha = window.alpha;
        let top = self.pick_next(first, None).lead;
        for index in first..self.children.len() {
            let hash_move = entry.filter(|_| index == first && depth > PLY).map(|entry| entry.best);
            let child = self.pick_next(index, hash_move);
            let scout_depth = if index > first { Some(reduced(depth, top - child.lead)) } else { None };
            let lead = self.search_move(key, child, depth - PLY, scout_depth, Window { alpha, ..window })?;
            if lead > best.lead {
                best = Child { lead, ..child };
                alpha = alpha.max(lead);
            }
            // After a move that was not worth a search, the rest look worse still.
            if alpha >= window.beta || depth <= PLY || scout_depth.is_some_and(|depth| is_futile(child, depth, alpha)) {
                break;
            }
        }
        self.children.truncate(first);

        let bound = match best.lead {
            lead if lead >= window.beta => Bound::Lower,
            lead if lead <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.insert(key, Entry { lead: best.lead, depth: depth.max(PLY) as i16, bound, best: best.play });
        Ok(best.lead)
    }

    /// Always adds one at least: a mover with no way onward is taken to pass.
    fn generate_children(&mut self) {
        let terms = self.evaluator.terms(self.outlook.position());
        let first = self.children.len();
        self.outlook.weigh_moves(Some(terms.rivalry), onward(self.outlook.position()), |play, worth| {
            self.budget.count_node();
            self.children.push(Child { play, lead: terms.lead(worth) });
        });
        if self.children.len() == first {
            self.children.push(Child { play: Move::Pass, lead: self.evaluator.static_lead(self.outlook, Move::Pass) });
        }
    }

    /// Swaps into `index` the wanted move, or else the best-looking of those from there on. Most are never needed.
    #[inline]
    fn pick_next(&mut self, index: usize, wanted: Option<Move>) -> Child {
        let rest = &mut self.children[index..];
        let found = wanted.and_then(|play| rest.iter().position(|child| child.play == play));
        let next = found.or_else(|| (0..rest.len()).min_by_key(|&other| Reverse(rest[other].lead)));
        rest.swap(0, next.unwrap_or(0));
        rest[0]
    }
}

impl Entry {
    fn gives_cutoff(self, depth: Depth, window: Window) -> bool {
        Depth::from(self.depth) >= depth
            && match self.bound {
                Bound::Lower => self.lead >= window.beta,
                Bound::Upper => self.lead <= window.alpha,
                Bound::Exact => true,
            }
    }
}

const fn plies(depth: Depth) -> Depth {
    if depth <= PLY { 1 } else { (depth + PLY - 1) / PLY }
}

/// The depth left after a move that is not the first, and looks `shortfall` worse than the best.
fn reduced(depth: Depth, shortfall: Score) -> Depth {
    depth - PLY - REDUCTION - shortfall.min(16 * MOVE) * REDUCTION_PER_MOVE / MOVE
}

/// Whether a search to `depth` is too shallow to find that the move beats `alpha`.
fn is_futile(child: Child, depth: Depth, alpha: Score) -> bool {
    let margin = if depth > 0 { FUTILITY_MARGIN + depth * FUTILITY_MARGIN_PER_PLY / PLY } else { 0 };
    child.lead + margin <= alpha
}
