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

/// How many of the best-looking moves are tried, and in how many futures at most.
#[derive(Clone, Copy)]
pub(crate) struct Care {
    moves: usize,
    futures: i64,
}

impl Care {
    pub const FULL: Self = Self { moves: 16, futures: i64::MAX };
    /// The first futures give much of what a search can, so any more would leave Medium too close to Hard.
    pub const SLIGHT: Self = Self { moves: 2, futures: 3 };
}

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

pub(crate) fn best(
    outlook: &mut Outlook,
    candidates: Vec<Candidate>,
    care: Care,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Move {
    let mut crowd = Crowd::new(outlook, budget);
    let mut contenders: Vec<Contender> = candidates.into_iter().map(|candidate| crowd.glance(candidate)).collect();
    contenders.sort_by_key(|contender| Reverse(contender.total));
    contenders.truncate(care.moves);

    let (mut futures, mut weights): (i64, i64) = (0, 1);
    while contenders.len() > 1 && futures < care.futures {
        futures += 1;
        let Ok(weight) = crowd.try_future(&mut contenders, futures, dice) else { break };
        contenders.sort_by_key(|contender| Reverse(contender.total));
        weights += weight;

        // Chance evens out as the root of the number of futures.
        let within_reach = contenders[0].total - weights * i64::from(OUT_OF_REACH) / futures.isqrt();
        let in_reach = contenders.partition_point(|contender| contender.total >= within_reach);
        contenders.truncate(in_reach);
    }
    contenders[0].candidate.play
}

/// The mover's mean standing after each of two moves, over the same futures.
pub(crate) fn standings(mut outlook: Outlook, moves: [Move; 2], dice: &mut Dice, budget: &mut Budget) -> [Score; 2] {
    let mut crowd = Crowd::new(&mut outlook, budget);
    let mut contenders = moves.map(|play| crowd.glance(Candidate { play, bias: 0 }));
    let weights: i64 = (1..).map_while(|number| crowd.try_future(&mut contenders, number, dice).ok()).sum();
    contenders.map(|contender| (contender.total / (1 + weights)) as Score)
}

impl<'a, 'net, 'clock> Crowd<'a, 'net, 'clock> {
    fn new(outlook: &'a mut Outlook<'net>, budget: &'a mut Budget<'clock>) -> Self {
        Self { me: outlook.position().to_move(), outlook, budget, line: Vec::new() }
    }

    fn glance(&mut self, candidate: Candidate) -> Contender {
        let total = self.value_after(candidate.play, 0, 0).unwrap_or(0) + candidate.bias;
        Contender { candidate, total: total.into() }
    }

    /// Adds the future of this number to every total, and gives the weight that it had.
    fn try_future(&mut self, contenders: &mut [Contender], number: i64, dice: &mut Dice) -> Result<i64, Spent> {
        let rounds = (1 + number.ilog2() as usize / 2).min(MOST_ROUNDS);
        // Every contender meets the same luck.
        let (weight, luck) = (1 << rounds, dice.next_u64());
        let values = contenders
            .iter()
            .map(|Contender { candidate, .. }| Ok(self.value_after(candidate.play, rounds, luck)? + candidate.bias));
        let values = values.collect::<Result<Vec<Score>, Spent>>()?;
        contenders.iter_mut().zip(values).for_each(|(contender, value)| contender.total += weight * i64::from(value));
        Ok(weight)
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
