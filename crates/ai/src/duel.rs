//! The search for two players: principal variation search on the lead in moves.
//!
//! The net weighs every move of every position, so no other heuristic orders or prunes. A move uses up more depth the
//! further it falls short of the best-looking one, and is dropped if it falls too far short of what is already in hand.

use std::cmp::Reverse;

use sternhalma_net::{DECISIVE, MOVE, Outlook, Score, onward};
use sternhalma_rules::Move;

use crate::{
    choice::Candidate,
    key::Key,
    lead::{Reckoning, is_decided},
    limits::{Budget, Spent},
    table::Table,
};

/// In parts of a [`PLY`].
type Depth = i32;
const PLY: Depth = 16;
const MOST_PLIES: Depth = 60;

/// The depth that every move but the first loses, and what it loses besides for falling a whole move short.
const REDUCTION: Depth = PLY / 4;
const REDUCTION_A_MOVE: Depth = 4 * PLY;

/// How much better than it looks a move may turn out, and how much more with each ply.
const HOPE: Score = MOVE * 5 / 32;
const HOPE_A_PLY: Score = MOVE * 5 / 64;

const INFINITY: Score = 2 * DECISIVE;

#[derive(Clone, Copy)]
struct Child {
    play: Move,
    /// The mover's lead after the move, at a glance.
    lead: Score,
}

#[derive(Clone, Copy)]
enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
struct Known {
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

struct Duel<'a, 'net, 'clock> {
    reckoning: Reckoning,
    outlook: &'a mut Outlook<'net>,
    budget: &'a mut Budget<'clock>,
    table: Table<Known>,
    /// The children of every position on the current line.
    children: Vec<Child>,
}

pub(crate) fn best(outlook: &mut Outlook, candidates: Vec<Candidate>, budget: &mut Budget) -> Move {
    let reckoning = Reckoning::for_mover(outlook);
    let glanced = |Candidate { play, bias }| (Child { play, lead: reckoning.glance(outlook, play) }, bias);
    let mut moves: Vec<(Child, Score)> = candidates.into_iter().map(glanced).collect();
    moves.sort_by_key(|(child, bias)| Reverse(child.lead + bias));

    let mut duel = Duel::new(reckoning, outlook, budget);
    for plies in 2..=MOST_PLIES {
        if duel.put_best_first(&mut moves, plies * PLY).ok().is_none_or(is_decided) {
            break;
        }
    }
    moves[0].0.play
}

/// The mover's lead after each of two moves, searched equally deep.
pub(crate) fn leads(mut outlook: Outlook, moves: [Move; 2], budget: &mut Budget) -> [Score; 2] {
    let reckoning = Reckoning::for_mover(&outlook);
    let children = moves.map(|play| Child { play, lead: reckoning.glance(&mut outlook, play) });
    let (mut duel, mut leads) = (Duel::new(reckoning, &mut outlook, budget), children.map(|child| child.lead));
    for depth in (1..MOST_PLIES).map(|plies| plies * PLY) {
        let mut lead =
            |child| duel.try_move(Key::ROOT, child, depth, None, Window { alpha: -INFINITY, beta: INFINITY });
        let Ok(deeper) = lead(children[0]).and_then(|first| Ok([first, lead(children[1])?])) else { break };
        // A win is no number of moves.
        if deeper.into_iter().any(is_decided) {
            break;
        }
        leads = deeper;
    }
    leads
}

impl<'a, 'net, 'clock> Duel<'a, 'net, 'clock> {
    fn new(reckoning: Reckoning, outlook: &'a mut Outlook<'net>, budget: &'a mut Budget<'clock>) -> Self {
        Self { reckoning, outlook, table: Table::within(budget), budget, children: Vec::new() }
    }

    /// The last pass's best goes first, so whatever leads when the budget ends is no worse.
    fn put_best_first(&mut self, moves: &mut [(Child, Score)], depth: Depth) -> Result<Score, Spent> {
        let top = moves.iter().map(|(child, _)| child.lead).max().unwrap_or(0);
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let (child, bias) = moves[index];
            let scouting = (index > 0).then(|| reduced(depth, top - child.lead));
            let window = Window { alpha: best - bias, beta: INFINITY };
            let lead = bias + self.try_move(Key::ROOT, child, depth - PLY, scouting, window)?;
            if lead > best {
                best = lead;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The mover's lead after `child`. Given a `scouting` depth, it is searched to `depth` only if it passes at that.
    fn try_move(
        &mut self,
        key: Key,
        child: Child,
        depth: Depth,
        scouting: Option<Depth>,
        Window { alpha, beta }: Window,
    ) -> Result<Score, Spent> {
        if is_decided(child.lead) || depth <= 0 || is_hopeless(child, scouting.unwrap_or(depth), alpha) {
            return Ok(child.lead);
        }
        let position = self.outlook.position();
        let key = key.after(position.to_move(), child.play).past_turn(position.turns_played());
        let undo = self.outlook.play(child.play);
        let mut search =
            |depth: Depth, beta: Score| Ok(-self.search(key, depth, Window { alpha: -beta, beta: -alpha })?);

        let mut lead = search(scouting.unwrap_or(depth), if scouting.is_some() { alpha + 1 } else { beta })?;
        if let Some(scouting) = scouting {
            if lead > alpha && plies(scouting) < plies(depth) {
                lead = search(depth, alpha + 1)?;
            }
            if lead > alpha && lead < beta {
                lead = search(depth, beta)?;
            }
        }
        self.outlook.undo(&undo);
        Ok(lead)
    }

    fn search(&mut self, key: Key, depth: Depth, window: Window) -> Result<Score, Spent> {
        self.budget.check()?;
        self.budget.count_node();
        let known = self.table.get(key);
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return Ok(known.lead);
        }

        let first = self.children.len();
        self.list_children();
        let (mut best, mut alpha) = (Child { play: Move::Pass, lead: -INFINITY }, window.alpha);
        let top = self.bring_forward(first, None).lead;
        for place in first..self.children.len() {
            let remembered = known.filter(|_| place == first && depth > PLY).map(|known| known.best);
            let child = self.bring_forward(place, remembered);
            let scouting = (place > first).then(|| reduced(depth, top - child.lead));
            let lead = self.try_move(key, child, depth - PLY, scouting, Window { alpha, ..window })?;
            if lead > best.lead {
                best = Child { lead, ..child };
                alpha = alpha.max(lead);
            }
            // After a move that was not worth a search, the rest look worse still.
            if alpha >= window.beta || depth <= PLY || scouting.is_some_and(|depth| is_hopeless(child, depth, alpha)) {
                break;
            }
        }
        self.children.truncate(first);

        let bound = match best.lead {
            lead if lead >= window.beta => Bound::AtLeast,
            lead if lead <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.insert(key, Known { lead: best.lead, depth: depth.max(PLY) as i16, bound, best: best.play });
        Ok(best.lead)
    }

    /// Always adds one at least: a mover with no way onward is taken to pass.
    fn list_children(&mut self) {
        let (terms, first) = (self.reckoning.terms(self.outlook.position()), self.children.len());
        self.outlook.weigh_moves(Some(terms.rivalry), onward(self.outlook.position()), |play, worth| {
            self.budget.count_node();
            self.children.push(Child { play, lead: terms.lead(worth) });
        });
        if self.children.len() == first {
            self.children.push(Child { play: Move::Pass, lead: self.reckoning.glance(self.outlook, Move::Pass) });
        }
    }

    /// Swaps into `place` the wanted move, or else the best-looking of those from there on. Most are never needed.
    #[inline]
    fn bring_forward(&mut self, place: usize, wanted: Option<Move>) -> Child {
        let rest = &mut self.children[place..];
        let found = wanted.and_then(|play| rest.iter().position(|child| child.play == play));
        let index = found.or_else(|| (0..rest.len()).min_by_key(|&index| Reverse(rest[index].lead)));
        rest.swap(0, index.unwrap_or(0));
        rest[0]
    }
}

impl Known {
    fn settles(self, depth: Depth, window: Window) -> bool {
        Depth::from(self.depth) >= depth
            && match self.bound {
                Bound::AtLeast => self.lead >= window.beta,
                Bound::AtMost => self.lead <= window.alpha,
                Bound::Exact => true,
            }
    }
}

const fn plies(depth: Depth) -> Depth {
    if depth <= PLY { 1 } else { (depth + PLY - 1) / PLY }
}

/// The depth left after a move that is not the first, and looks `shortfall` worse than the best.
fn reduced(depth: Depth, shortfall: Score) -> Depth {
    depth - PLY - REDUCTION - shortfall.min(16 * MOVE) * REDUCTION_A_MOVE / MOVE
}

/// Whether a search to `depth` is too shallow to find that the move beats `alpha`.
fn is_hopeless(child: Child, depth: Depth, alpha: Score) -> bool {
    child.lead + if depth > 0 { HOPE + depth * HOPE_A_PLY / PLY } else { 0 } <= alpha
}
