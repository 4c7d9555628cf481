//! The search for two players: Monte Carlo tree search on the lead in moves, with transpositions joined.
//!
//! The net weighs every move of a new position, and the best few become its edges. A playout follows the edges that
//! look best or have been tried least, and a position's value is the mean over its playouts. Alpha-beta would take the
//! best alone, which among many near-equal moves is mostly the one that the net overrates most.

use std::{cmp::Reverse, ops::Range};

use sternhalma_net::{MOVE, Outlook, Score, onward};
use sternhalma_rules::{Move, Position};

use crate::{
    candidate::Candidate,
    evaluation::{Evaluator, is_decided},
    limits::Budget,
    transposition_table::TranspositionTable,
    zobrist::Key,
};

/// How many moves are tried in a position, and at the root.
const WIDTH: usize = 14;
const ROOT_WIDTH: usize = 20;

/// The search ends here, with about 35 MB.
const MAX_POSITIONS: usize = 100_000;

/// What a playout counts as, beside the positions that it weighs.
const NODES_PER_PLAYOUT: usize = 4;

// The rest are in moves.

/// How far an edge may look worse than another, and still get its share of playouts.
const EXPLORATION: f32 = 1.0;
/// An edge that looks this much worse than the best gets a quarter of the best one's prior.
const PRIOR_SPREAD: f32 = 0.4;
/// How much of what the playouts have changed in a position's value is expected of its untried edges.
const UNTRIED_SHIFT: f32 = 0.7;
/// What is taken off the value of a move with one playout. It shrinks as the root of their number.
const DOUBT: f32 = 2.0;
/// What it is worth to fill another's target.
const HANDED_OVER: Score = -30 * MOVE;

/// Leads are the mover's.
#[derive(Clone, Copy)]
struct Edge {
    play: Move,
    ends_the_game: bool,
    /// By the net alone.
    lead: f32,
    prior: f32,
    visits: u32,
    /// No edge leads to the root, so its index stands for none.
    child: u32,
}

#[derive(Clone, Copy)]
struct Node {
    first_edge: u32,
    edge_count: u32,
    visits: u32,
    value: f32,
}

const ROOT: u32 = 0;

struct Search<'a, 'net, 'clock> {
    evaluator: Evaluator,
    outlook: &'a mut Outlook<'net>,
    budget: &'a mut Budget<'clock>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    table: TranspositionTable<u32>,
    /// The moves of the position that is being added, with their leads.
    weighed: Vec<(Move, Score)>,
}

/// The candidates that were tried, the best first.
pub(crate) fn ranked(mut outlook: Outlook, candidates: &[Candidate], budget: &mut Budget) -> Vec<Move> {
    let start = *outlook.position();
    let mut search = Search::new(&mut outlook, candidates, budget);
    while search.can_go_on() {
        search.visit(ROOT, Key::ROOT, start);
    }
    let mut edges = search.edges[search.edges_of(ROOT)].to_vec();
    edges.truncate(edges.partition_point(|edge| edge.visits > 0).max(1));
    edges.sort_by_cached_key(|edge| {
        let bias =
            candidates.iter().find(|candidate| candidate.play == edge.play).map_or(0, |candidate| candidate.bias);
        Reverse(score(search.value(edge) - DOUBT / (edge.visits.max(1) as f32).sqrt()) + bias)
    });
    edges.into_iter().map(|edge| edge.play).collect()
}

/// The lead after each of `moves` as [`Evaluator`] counts it, with as many playouts for each.
pub(crate) fn leads(mut outlook: Outlook, moves: &[Move], budget: &mut Budget) -> Vec<Score> {
    let start = *outlook.position();
    let mut search = Search::new(&mut outlook, &[], budget);
    let edges: Vec<usize> = moves.iter().map(|&play| search.add_lone_edge(play)).collect();
    while search.can_go_on() {
        for &edge in &edges {
            search.follow(edge, Key::ROOT, start);
        }
    }
    edges.into_iter().map(|edge| score(search.value(&search.edges[edge]))).collect()
}

impl<'a, 'net, 'clock> Search<'a, 'net, 'clock> {
    fn new(outlook: &'a mut Outlook<'net>, candidates: &[Candidate], budget: &'a mut Budget<'clock>) -> Self {
        let evaluator = Evaluator::for_mover(outlook);
        let weigh = |&Candidate { play, bias }| (play, evaluator.static_lead(outlook, play) + bias);
        let weighed = candidates.iter().map(weigh).collect();
        // Growing would leave the smaller copies behind, in a WebAssembly memory that never shrinks.
        let room = MAX_POSITIONS.min((budget.nodes_left() / 16).try_into().unwrap_or(usize::MAX)) + ROOT_WIDTH;
        let (nodes, edges) = (Vec::with_capacity(room), Vec::with_capacity(room * WIDTH));
        let table = TranspositionTable::sized_for(budget);
        let mut search = Self { evaluator, outlook, budget, nodes, edges, table, weighed };
        search.add_node(ROOT_WIDTH);
        search
    }

    fn can_go_on(&mut self) -> bool {
        self.nodes.len() < MAX_POSITIONS && self.budget.check().is_ok()
    }

    #[inline]
    fn edges_of(&self, node: u32) -> Range<usize> {
        let Node { first_edge, edge_count, .. } = self.nodes[node as usize];
        first_edge as usize..(first_edge + edge_count) as usize
    }

    #[inline]
    fn value(&self, edge: &Edge) -> f32 {
        if edge.child == ROOT { edge.lead } else { -self.nodes[edge.child as usize].value }
    }

    /// One playout from `node`, which is `position`.
    fn visit(&mut self, node: u32, key: Key, position: Position) {
        let edges = self.edges_of(node);
        self.follow(edges.start + self.select(node), key, position);

        // The net's own opinion counts as one playout.
        let (mut sum, mut visits) = (self.edges[edges.start].lead, 1);
        for edge in self.edges[edges].iter().take_while(|edge| edge.visits > 0) {
            sum += self.value(edge) * edge.visits as f32;
            visits += edge.visits;
        }
        let node = &mut self.nodes[node as usize];
        (node.visits, node.value) = (visits, sum / visits as f32);
    }

    /// Edges are tried in their order, so none after the first untried one can be due.
    #[inline]
    fn select(&self, node: u32) -> usize {
        let (edges, Node { visits, value, .. }) = (&self.edges[self.edges_of(node)], self.nodes[node as usize]);
        let (exploration, shift) = (EXPLORATION * (visits as f32).sqrt(), UNTRIED_SHIFT * (value - edges[0].lead));
        let (mut chosen, mut highest) = (0, f32::MIN);
        for (index, edge) in edges.iter().enumerate() {
            let value = if edge.visits == 0 { edge.lead + shift } else { self.value(edge) };
            let urgency = value + exploration * edge.prior / (1 + edge.visits) as f32;
            if urgency > highest {
                (chosen, highest) = (index, urgency);
            }
            if edge.visits == 0 {
                break;
            }
        }
        chosen
    }

    /// Goes on with a playout along an edge of `position`.
    fn follow(&mut self, index: usize, key: Key, mut position: Position) {
        let edge = self.edges[index];
        self.edges[index].visits += 1;
        let key = key.after(position.to_move(), edge.play).past_turn(position.turns_played());
        let child = if edge.child == ROOT { self.table.get(key) } else { Some(edge.child) };
        // A position that other lines have searched more has this playout's result already.
        if edge.ends_the_game || child.is_some_and(|child| self.nodes[child as usize].visits > edge.visits) {
            self.edges[index].child = child.filter(|_| !edge.ends_the_game).unwrap_or(ROOT);
            return self.count_playout();
        }
        position.play_unchecked(edge.play);
        self.edges[index].child = match child {
            Some(child) => {
                self.visit(child, key, position);
                child
            }
            None => self.expand(key, &position),
        };
    }

    fn count_playout(&mut self) {
        for _ in 0..NODES_PER_PLAYOUT {
            self.budget.count_node();
        }
    }

    /// A mover with no way onward is taken to pass.
    fn expand(&mut self, key: Key, position: &Position) -> u32 {
        self.count_playout();
        self.outlook.go_to(position);
        let terms = self.evaluator.terms(position);
        self.weighed.clear();
        self.outlook.weigh_moves(Some(terms.rivalry), onward(position), |play, worth| {
            self.budget.count_node();
            self.weighed.push((play, terms.lead(worth)));
        });
        if self.weighed.is_empty() {
            self.weighed.push((Move::Pass, self.evaluator.static_lead(self.outlook, Move::Pass)));
        }
        let node = self.add_node(WIDTH);
        self.table.insert(key, node);
        node
    }

    /// For the outlook's position, with the best of the moves that were weighed. After a win, no other matters.
    fn add_node(&mut self, width: usize) -> u32 {
        if self.weighed.len() > width {
            self.weighed.select_nth_unstable_by_key(width, |&(play, lead)| (Reverse(lead), play));
            self.weighed.truncate(width);
        }
        self.weighed.sort_unstable_by_key(|&(play, lead)| (Reverse(lead), play));
        let first = self.edges.len();
        for index in 0..self.weighed.len() {
            let (play, lead) = self.weighed[index];
            if self.add_edge(play, lead).ends_the_game {
                break;
            }
        }
        let edges = &mut self.edges[first..];
        let value = edges.first().map_or(0.0, |edge| edge.lead);
        let weight = |edge: &Edge| (1.0 + (value - edge.lead).max(0.0) / PRIOR_SPREAD).powi(-2);
        let total: f32 = edges.iter().map(weight).sum();
        for edge in edges.iter_mut() {
            edge.prior = weight(edge) / total;
        }
        self.nodes.push(Node { first_edge: first as u32, edge_count: edges.len() as u32, visits: 1, value });
        self.nodes.len() as u32 - 1
    }

    /// An edge from the root that no node holds.
    fn add_lone_edge(&mut self, play: Move) -> usize {
        let lead = self.evaluator.static_lead(self.outlook, play);
        self.add_edge(play, lead);
        self.edges.len() - 1
    }

    fn add_edge(&mut self, play: Move, lead: Score) -> Edge {
        let ends_the_game = is_decided(lead);
        let lead = if ends_the_game { self.final_lead(play, lead > 0) } else { lead };
        let edge = Edge { play, ends_the_game, lead: lead as f32 / MOVE as f32, prior: 0.0, visits: 0, child: ROOT };
        self.edges.push(edge);
        edge
    }

    /// A mean needs a number of moves for the end of the game too: those that the loser still needs.
    #[cold]
    fn final_lead(&mut self, play: Move, is_won: bool) -> Score {
        let terms = self.evaluator.terms(self.outlook.position());
        let undo = self.outlook.play(play);
        let margin = self.outlook.moves_to_go(terms.rivalry.rival).max(MOVE) * terms.rivalry.worth / MOVE;
        self.outlook.undo(&undo);
        terms.lead(if is_won { margin } else { HANDED_OVER })
    }
}

fn score(moves: f32) -> Score {
    (moves * MOVE as f32) as Score
}
