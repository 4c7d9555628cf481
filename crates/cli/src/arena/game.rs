//! One game of a match.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use sternhalma_rules::{Move, Position, Route, Seat};

use super::{greedy, oddity, player::Player};

/// What one side of the match did in a game.
#[derive(Default)]
pub struct SideStats {
    pub answers: u32,
    pub thinking: Duration,
    pub retreats: u32,
    pub overshoots: u32,
    pub illegal: Vec<String>,
}

pub struct FinishedGame {
    pub end: Position,
    /// A seat of the first entrant, which also has that seat's partners.
    pub seat: Seat,
    pub stats: [SideStats; 2],
}

/// `start` after each seat has made `rounds` random moves.
pub fn random_opening(mut start: Position, rounds: usize, seed: u64) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..rounds * start.players().count() {
        let mut moves = start.legal_moves();
        // The order of legal moves is not promised, and the openings of a seed should last.
        moves.sort();
        start.play_unchecked(*moves.choose(&mut rng).expect("no game ends in its opening"));
    }
    start
}

/// An illegal answer is counted and the greedy move is played in its place, so that a match still measures play.
pub fn play(mut position: Position, sides: &mut [Player; 2], seat: Seat, seed: u64) -> Result<FinishedGame> {
    let mut stats = [SideStats::default(), SideStats::default()];
    let mut last_routes: [Option<Route>; 6] = Default::default();
    while position.outcome().is_none() {
        if position.waits_for_partners(position.to_move()) {
            position.play_unchecked(Move::Pass);
            continue;
        }
        let side = usize::from(!position.setup().are_allies(position.to_move(), seat));
        let (player, stats) = (&mut sides[side], &mut stats[side]);
        let seed = seed << 11 | position.turns_played() as u64;
        let asked = Instant::now();
        let answer =
            player.answer(&position, seed).with_context(|| format!("{}, asked about {position}", player.name))?;
        stats.thinking += asked.elapsed();
        stats.answers += 1;
        let play = match answer {
            Ok(play) => play,
            Err(fault) => {
                stats.illegal.push(fault);
                greedy::choose(&position, seed)
            }
        };
        let (route, last) = (position.route(&play.into())?, &mut last_routes[position.to_move().index()]);
        stats.retreats += u32::from(oddity::is_retreat(&position, &route));
        stats.overshoots += u32::from(oddity::is_overshoot(&position, &route, last.as_ref()));
        *last = Some(route);
        position.play_unchecked(play);
    }
    Ok(FinishedGame { end: position, seat, stats })
}
