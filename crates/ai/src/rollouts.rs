//! The search for three or more: each candidate is tried in many rollouts, and the best average wins.
//!
//! In a rollout, each opponent plays a likely move, a partner the one that looks best, and the searcher tries its own
//! best few. Opponents are neither out to get us nor predictable, so a plan must survive most of what they may do.
//! Later rollouts reach further and count more.

use std::cmp::Reverse;

use rand::{Rng, SeedableRng};
use sternhalma_net::{MOVE, Outlook, Score, Shortlist, Undo, onward};
use sternhalma_rules::{Move, Seat};

use crate::{
    candidate::Candidate,
    evaluation::opponents,
    forecast::still_needed,
    limits::{Budget, OutOfBudget},
    opponent_model,
    rng::SeededRng,
};

const MAX_ROUNDS: usize = 4;

/// A contender that trails by this much after one rollout is dropped.
const DROP_MARGIN: Score = 3 * MOVE;

/// In a rollout, an own move that looks this much worse than the best is not tried.
const PRUNING_MARGIN: Score = MOVE * 3 / 8;

/// What a move's delay to the leader of the others is worth, and one to all of them.
const LEADER_DELAY_WEIGHT: Score = MOVE * 3 / 8;
const FIELD_DELAY_WEIGHT: Score = MOVE / 8;

/// A finish is surer than a forecast.
const WIN_BONUS: Score = MOVE;

/// How many of the best-looking moves are tried, and in how many rollouts at most.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    moves: usize,
    rollouts: i64,
}

impl Effort {
    pub const FULL: Self = Self { moves: 16, rollouts: i64::MAX };
    /// The first rollouts give much of what a search can, so any more would leave Medium too close to Hard.
    pub const LIGHT: Self = Self { moves: 2, rollouts: 3 };
}

struct Contender {
    candidate: Candidate,
    /// The sum of its values in the rollouts so far.
    total: i64,
}

struct Search<'a, 'net, 'clock> {
    me: Seat,
    outlook: &'a mut Outlook<'net>,
    budget: &'a mut Budget<'clock>,
    /// The moves of the current line.
    line: Vec<Undo>,
}

/// The candidates that were tried, the best first.
pub(crate) fn ranked(
    outlook: &mut Outlook,
    candidates: Vec<Candidate>,
    effort: Effort,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Vec<Move> {
    let mut search = Search::new(outlook, budget);
    let mut contenders: Vec<Contender> = candidates.into_iter().map(|candidate| search.contender(candidate)).collect();
    contenders.sort_by_key(|contender| Reverse(contender.total));
    contenders.truncate(effort.moves);

    let mut rollouts: i64 = 0;
    let mut total_weight = 1;
    // Those that have dropped out stay behind the rest.
    let mut kept = contenders.len();
    while kept > 1 && rollouts < effort.rollouts {
        let contenders = &mut contenders[..kept];
        rollouts += 1;
        let Ok(weight) = search.roll_out(contenders, rollouts, rng) else { break };
        contenders.sort_by_key(|contender| Reverse(contender.total));
        total_weight += weight;

        // Chance evens out as the root of the number of rollouts.
        let threshold = contenders[0].total - total_weight * i64::from(DROP_MARGIN) / rollouts.isqrt();
        kept = contenders.partition_point(|contender| contender.total >= threshold);
    }
    contenders.into_iter().map(|contender| contender.candidate.play).collect()
}

/// The mover's mean score after each of `moves`, over the same rollouts.
pub(crate) fn mean_scores(
    mut outlook: Outlook,
    moves: &[Move],
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Vec<Score> {
    let mut search = Search::new(&mut outlook, budget);
    let mut contenders: Vec<Contender> =
        moves.iter().map(|&play| search.contender(Candidate { play, bias: 0 })).collect();
    let mut total_weight = 1;
    for number in 1.. {
        let Ok(weight) = search.roll_out(&mut contenders, number, rng) else { break };
        total_weight += weight;
    }
    contenders.iter().map(|contender| (contender.total / total_weight) as Score).collect()
}

impl<'a, 'net, 'clock> Search<'a, 'net, 'clock> {
    fn new(outlook: &'a mut Outlook<'net>, budget: &'a mut Budget<'clock>) -> Self {
        Self { me: outlook.position().to_move(), outlook, budget, line: Vec::new() }
    }

    /// Its total starts as its score by the net alone.
    fn contender(&mut self, candidate: Candidate) -> Contender {
        let total = self.value_after(candidate.play, 0, 0).unwrap_or(0) + candidate.bias;
        Contender { candidate, total: total.into() }
    }

    /// Adds the rollout of this number to every total, and gives the weight that it had.
    fn roll_out(&mut self, contenders: &mut [Contender], number: i64, rng: &mut SeededRng) -> Result<i64, OutOfBudget> {
        let rounds = (1 + number.ilog2() as usize / 2).min(MAX_ROUNDS);
        let weight = 1 << rounds;
        // Every contender gets the same seed, so that luck does not tell them apart.
        let seed = rng.next_u64();
        // The totals change only once every value is in, as the budget may run out half-way.
        let mut values = Vec::with_capacity(contenders.len());
        for Contender { candidate, .. } in contenders.iter() {
            values.push(self.value_after(candidate.play, rounds, seed)? + candidate.bias);
        }
        for (contender, value) in contenders.iter_mut().zip(values) {
            contender.total += weight * i64::from(value);
        }
        Ok(weight)
    }

    /// What `play` is worth to us, looking `rounds` further own moves ahead.
    fn value_after(&mut self, play: Move, rounds: usize, seed: u64) -> Result<Score, OutOfBudget> {
        let start = self.line.len();
        self.line.push(self.outlook.play(play));
        if rounds > 0 {
            self.budget.check()?;
            self.budget.count_node();
            self.let_others_move(seed.wrapping_add(rounds as u64));
        }
        let mut value = Score::MIN;
        if rounds == 0 || self.outlook.position().outcome().is_some() {
            value = self.evaluate();
        } else {
            for play in self.shortlist(rounds).within(PRUNING_MARGIN) {
                value = value.max(self.value_after(play, rounds - 1, seed)?);
            }
        }
        for undo in self.line.drain(start..).rev() {
            self.outlook.undo(&undo);
        }
        Ok(value)
    }

    fn let_others_move(&mut self, seed: u64) {
        let mut rng = SeededRng::seed_from_u64(seed);
        while self.outlook.position().to_move() != self.me && self.outlook.position().outcome().is_none() {
            let position = self.outlook.position();
            let play = if position.setup().are_allies(position.to_move(), self.me) {
                self.shortlist(1).best()
            } else {
                opponent_model::likely_move(position, rng.next_u32(), self.budget)
            };
            self.line.push(self.outlook.play(play));
        }
    }

    /// The mover's moves that deserve a look: the fewer, the nearer the end of the line.
    fn shortlist(&mut self, rounds: usize) -> Shortlist {
        let mut shortlist = Shortlist::new(rounds);
        self.outlook.weigh_moves(None, onward(self.outlook.position()), |play, worth| {
            self.budget.count_node();
            shortlist.offer(play, worth);
        });
        shortlist
    }

    /// How early our side should finish, and how late the others.
    fn evaluate(&self) -> Score {
        let (position, seats) = (self.outlook.position(), self.outlook.position().players());
        let has_won = |seat: Seat| position.outcome().is_some_and(|outcome| outcome.is_winner(seat));
        let seat_finish = |seat: Seat| {
            let moves_made = (position.turns_played() + seats.count() - 1 - seat.index()) / seats.count();
            let to_go = if has_won(seat) { -WIN_BONUS } else { still_needed(self.outlook, seat) };
            moves_made as Score * MOVE + to_go
        };
        // The slowest seat decides, but a forecast cannot be sure which that is.
        let finish = |seat: Seat| {
            let own = seat_finish(seat);
            let partners = position.setup().partners(seat).map(seat_finish);
            let (last, sum, count) =
                partners.fold((own, own, 1), |(last, sum, count), round| (last.max(round), sum + round, count + 1));
            if count == 1 { own } else { (last + sum / count) / 2 }
        };
        let mut earliest = Score::MAX;
        let mut sum = 0;
        let mut count = 0;
        for seat in opponents(position, self.me) {
            let round = finish(seat);
            earliest = earliest.min(round);
            sum += round;
            count += 1;
        }
        let field =
            if count == 0 { 0 } else { (earliest * LEADER_DELAY_WEIGHT + sum / count * FIELD_DELAY_WEIGHT) / MOVE };
        field - finish(self.me)
    }
}
