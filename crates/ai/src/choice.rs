use std::time::Duration;

use rand::{RngExt, SeedableRng};
use sternhalma_net::{MOVE, Net, Outlook, Score};
use sternhalma_rules::{Move, Players, Position};

use crate::{
    Dice, Level, Limits, casual,
    compass::gain,
    crowd::{self, Care},
    duel,
    lead::finishing_round,
    limits::Budget,
    manners::{decent_moves, safe_moves},
    race, shipped,
};

/// In each of the first rounds, a search may take a move that is this much worse than the best.
const OPENING_LEEWAY: [Score; 3] = [MOVE / 3, MOVE / 6, MOVE / 8];

/// A seat that is set to finish after this round waits no more for ladders, or for a wall to open.
const LATE: Score = 46 * MOVE;

/// A computer's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move it plays.
    pub best: Move,
    /// How many positions it looked at.
    pub nodes: u64,
}

/// A move to choose among, and by how much it is overrated.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub play: Move,
    pub bias: Score,
}

/// Chooses a move for the seat to move, or nothing if the game is over.
///
/// `elapsed` gives the time since the question was asked, and is only called under a time limit.
pub fn choose(
    position: &Position,
    level: Level,
    limits: Limits,
    seed: u64,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Choice> {
    choose_with(shipped::net_for(position.players()), position, level, limits, seed, elapsed)
}

/// Chooses as [`choose`] does, with a net other than the shipped one.
///
/// # Panics
///
/// If the net is for another number of players.
pub fn choose_with(
    net: &Net,
    position: &Position,
    level: Level,
    limits: Limits,
    seed: u64,
    elapsed: &dyn Fn() -> Duration,
) -> Option<Choice> {
    // Mixing in the turn lets a caller keep one seed for a whole game.
    let mut dice = Dice::seed_from_u64(seed ^ (position.turns_played() as u64) << 48);
    let mut budget = Budget::new(limits, elapsed);
    let moves = decent_moves(position, &mut budget);
    let best = match *moves {
        [] => return None,
        [only] => only,
        [first, ..] if ends_the_game(position, first) => first,
        _ => think(Outlook::new(net, position), &moves, level, &mut dice, &mut budget),
    };
    Some(Choice { best, nodes: budget.nodes() })
}

pub(crate) fn ends_the_game(position: &Position, play: Move) -> bool {
    let mut after = *position;
    after.play_unchecked(play);
    after.outcome().is_some()
}

fn think(outlook: Outlook, moves: &[Move], level: Level, dice: &mut Dice, budget: &mut Budget) -> Move {
    if let Some(eyesight) = casual::eyesight(level, &outlook, dice) {
        let play = casual::beginners_move(&outlook, moves, eyesight, dice, budget);
        return play.unwrap_or_else(|| race::best(&outlook, moves, dice, budget));
    }
    let round = outlook.position().turns_played() / outlook.position().players().count();
    search(outlook, moves, level, OPENING_LEEWAY.get(round).copied().unwrap_or(0), dice, budget)
}

/// The best of `moves`, or one within `leeway` of it.
pub(crate) fn search(
    mut outlook: Outlook,
    moves: &[Move],
    level: Level,
    leeway: Score,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Move {
    let position = *outlook.position();
    // A race, and a search among gaining moves, would overlook the threat.
    let moves = &safe_moves(&position, moves);
    if race::is_on(&outlook) {
        return race::best(&outlook, moves, dice, budget);
    }
    let mut candidates = moves.iter().map(|&play| Candidate { play, bias: dice.random_range(0..=leeway) }).collect();
    if finishing_round(&outlook, position.to_move()) > LATE {
        keep_if_any(&mut candidates, |candidate| gain(&position, candidate.play) > 0);
    }
    match (position.players(), level) {
        (Players::Two, _) => duel::best(&mut outlook, candidates, budget),
        (_, Level::Hard) => crowd::best(&mut outlook, candidates, Care::FULL, dice, budget),
        _ => crowd::best(&mut outlook, candidates, Care::SLIGHT, dice, budget),
    }
}

/// Narrows a list to what passes, unless nothing does.
pub(crate) fn keep_if_any<Item>(items: &mut Vec<Item>, passes: impl FnMut(&Item) -> bool) {
    let (passed, failed): (Vec<Item>, Vec<Item>) = items.drain(..).partition(passes);
    *items = if passed.is_empty() { failed } else { passed };
}
