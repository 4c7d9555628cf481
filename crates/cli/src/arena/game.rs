//! One game of a match.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use sternhalma_rules::{Position, Seat};

use super::{greedy, player::Player};

/// What one side of the match did in a game.
#[derive(Default)]
pub struct Conduct {
    pub answers: u32,
    pub thinking: Duration,
    pub illegal: Vec<String>,
}

pub struct Played {
    pub end: Position,
    /// The seat of the first side.
    pub seat: Seat,
    pub conduct: [Conduct; 2],
}

/// `start` after each seat has made `rounds` random moves.
pub fn opened(mut start: Position, rounds: usize, seed: u64) -> Position {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..rounds * start.players().count() {
        let mut moves = start.legal_moves();
        // The order of legal moves is not promised, and the openings of a seed should last.
        moves.sort();
        start.play_unchecked(*moves.choose(&mut dice).expect("no game ends in its opening"));
    }
    start
}

/// An illegal answer is counted and the greedy move is played in its place, so that a match still measures play.
pub fn play(mut position: Position, sides: &mut [Player; 2], seat: Seat, seed: u64) -> Result<Played> {
    let mut conduct = [Conduct::default(), Conduct::default()];
    while position.outcome().is_none() {
        let side = usize::from(position.to_move() != seat);
        let (player, conduct) = (&mut sides[side], &mut conduct[side]);
        let (seed, asked) = (seed << 11 | position.turns_played() as u64, Instant::now());
        let answer =
            player.answer(&position, seed).with_context(|| format!("{}, asked about {position}", player.name))?;
        conduct.thinking += asked.elapsed();
        conduct.answers += 1;
        position.play_unchecked(answer.unwrap_or_else(|fault| {
            conduct.illegal.push(fault);
            greedy::choose(&position, seed)
        }));
    }
    Ok(Played { end: position, seat, conduct })
}
