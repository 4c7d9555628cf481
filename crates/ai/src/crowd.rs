//! The search for three or more: each candidate is tried in many sampled futures, and the best average wins.
//!
//! In a future, each opponent plays a likely move and the searcher tries its own best few. Opponents are neither out to
//! get us nor predictable, so a plan must survive most of what they may do. Later futures reach further and count more.

use std::cmp::Reverse;

use rand::{Rng, SeedableRng};
use sternhalma_net::{MOVE, Outlook, Score, Shortlist, Undo, onward};
use sternhalma_rules::{Move, Seat};

use crate::{
    Dice,
    choice::Candidate,
    limits::{Budget, Spent},
    stranger,
};

const MOST_CONTENDERS: usize = 16;
const MOST_ROUNDS: usize = 4;

/// A contender that trails by this much after one future is dropped.
const OUT_OF_REACH: Score = 3 * MOVE;

/// In a future, an own move that looks this much worse than the best is not tried.
const GAP: Score = MOVE * 3 / 8;

/// What a move's delay to the leader of the others is worth, and one to all of them.
const SPITE_FOR_LEADER: Score = MOVE * 3 / 8;
const SPITE_FOR_ALL: Score = MOVE / 8;

/// A finish is surer than a forecast.
const CERTAINTY: Score = MOVE;

struct Contender {
    candidate: Candidate,
    /// The sum of its values in the futures so far.
    total: i64,
}

struct Crowd<'a, 'net, 'clock> {
    me: Seat,
    outlook: &'a mut Outlook<'net>,
    budget: &'a mut Budget<'clock>,
    /// The moves of the current line.
    line: Vec<Undo>,
}

/// The move that looks best with no future tried.
pub(crate) fn at_a_glance(outlook: &mut Outlook, candidates: Vec<Candidate>, budget: &mut Budget) -> Move {
    Crowd::new(outlook, budget).contenders(candidates)[0].candidate.play
}

pub(crate) fn best(outlook: &mut Outlook, candidates: Vec<Candidate>, dice: &mut Dice, budget: &mut Budget) -> Move {
    let mut crowd = Crowd::new(outlook, budget);
    let mut contenders = crowd.contenders(candidates);

    let (mut futures, mut weights): (i64, i64) = (0, 1);
    while contenders.len() > 1 {
        futures += 1;
        let rounds = (1 + futures.ilog2() as usize / 2).min(MOST_ROUNDS);
        let weight = 1 << rounds;
        // Every contender meets the same luck.
        let luck = dice.next_u64();
        let values = contenders
            .iter()
            .map(|Contender { candidate, .. }| Ok(crowd.value_after(candidate.play, rounds, luck)? + candidate.bias));
        let Ok(values) = values.collect::<Result<Vec<Score>, Spent>>() else { break };
        contenders.iter_mut().zip(values).for_each(|(contender, value)| contender.total += weight * i64::from(value));
        contenders.sort_by_key(|contender| Reverse(contender.total));
        weights += weight;

        // Chance evens out as the root of the number of futures.
        let within_reach = contenders[0].total - weights * i64::from(OUT_OF_REACH) / futures.isqrt();
        let in_reach = contenders.partition_point(|contender| contender.total >= within_reach);
        contenders.truncate(in_reach);
    }
    contenders[0].candidate.play
}

impl<'a, 'net, 'clock> Crowd<'a, 'net, 'clock> {
    fn new(outlook: &'a mut Outlook<'net>, budget: &'a mut Budget<'clock>) -> Self {
        Self { me: outlook.position().to_move(), outlook, budget, line: Vec::new() }
    }

    /// The candidates that look best, in that order.
    fn contenders(&mut self, candidates: Vec<Candidate>) -> Vec<Contender> {
        let glanced = |candidate: Candidate| {
            let total = self.value_after(candidate.play, 0, 0).unwrap_or(0) + candidate.bias;
            Contender { candidate, total: total.into() }
        };
        let mut contenders: Vec<Contender> = candidates.into_iter().map(glanced).collect();
        contenders.sort_by_key(|contender| Reverse(contender.total));
        contenders.truncate(MOST_CONTENDERS);
        contenders
    }

    /// What `play` is worth to us, looking `rounds` further own moves ahead.
    fn value_after(&mut self, play: Move, rounds: usize, luck: u64) -> Result<Score, Spent> {
        let start = self.line.len();
        self.line.push(self.outlook.play(play));
        if rounds > 0 {
            self.budget.check()?;
            self.budget.count_node();
            self.let_others_move(luck.wrapping_add(rounds as u64));
        }
        let mut value = Score::MIN;
        if rounds == 0 || self.outlook.position().outcome().is_some() {
            value = self.standing();
        } else {
            for play in self.best_looking(rounds).within(GAP) {
                value = value.max(self.value_after(play, rounds - 1, luck)?);
            }
        }
        self.line.drain(start..).rev().for_each(|undo| self.outlook.undo(&undo));
        Ok(value)
    }

    fn let_others_move(&mut self, luck: u64) {
        let mut dice = Dice::seed_from_u64(luck);
        while self.outlook.position().to_move() != self.me && self.outlook.position().outcome().is_none() {
            let play = stranger::likely_move(self.outlook.position(), dice.next_u32(), self.budget);
            self.line.push(self.outlook.play(play));
        }
    }

    /// Our moves that deserve a look: the fewer, the nearer the end of the line.
    fn best_looking(&mut self, rounds: usize) -> Shortlist {
        let mut shortlist = Shortlist::new(rounds);
        self.outlook.weigh_moves(None, onward(self.outlook.position()), |play, worth| {
            self.budget.count_node();
            shortlist.offer(play, worth);
        });
        shortlist
    }

    /// How early we should finish, and how late the others.
    fn standing(&self) -> Score {
        let (position, seats) = (self.outlook.position(), self.outlook.position().players());
        let has_won = |seat: Seat| position.outcome().is_some_and(|outcome| outcome.is_winner(seat));
        let finish = |seat: Seat| {
            let moves_made = (position.turns_played() + seats.count() - 1 - seat.index()) / seats.count();
            moves_made as Score * MOVE
                + if has_won(seat) { -CERTAINTY } else { self.outlook.moves_to_go(seat).max(MOVE) }
        };
        let others = seats.seats().filter(|&seat| seat != self.me && !position.has_finished(seat)).map(finish);
        let (first, sum, count) =
            others.fold((Score::MAX, 0, 0), |(first, sum, count), finish| (first.min(finish), sum + finish, count + 1));
        let field = if count == 0 { 0 } else { (first * SPITE_FOR_LEADER + sum / count * SPITE_FOR_ALL) / MOVE };
        field - finish(self.me)
    }
}
