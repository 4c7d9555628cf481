//! Plays each level against a table of the level below, and each level against itself.
//!
//! `cargo run --release -p sternhalma-ai --example ladder -- [GAMES] [HARD_NODES]`

use std::{error::Error, time::Duration};

use sternhalma_ai::{Level, Limits, choose};
use sternhalma_rules::{Ending, Outcome, Players, Position, Seat};

/// The outcome, and how many rounds it took.
fn play(players: Players, level_of: impl Fn(Seat) -> Level, hard_nodes: u64, game: u64) -> (Outcome, usize) {
    let mut position = Position::start(players);
    loop {
        if let Some(outcome) = position.outcome() {
            return (outcome, position.turns_played().div_ceil(players.count()));
        }
        let level = level_of(position.to_move());
        let limits = if level == Level::Hard { Limits::nodes(hard_nodes) } else { level.limits(players) };
        let seed = game << 32 | position.turns_played() as u64;
        let choice = choose(&position, level, limits, seed, &|| Duration::ZERO).expect("the game goes on");
        position = position.after(&choice.best.into()).expect("computers play legal moves");
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place: usize, default: u64| std::env::args().nth(place).map_or(Ok(default), |text| text.parse());
    let (games, hard_nodes) = (argument(1, 60)?, argument(2, 200_000)?);
    let pairings = [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium)];

    println!("players  one     against  wins     mean rounds  most rounds  at the limit");
    for (one, others) in pairings.into_iter().chain(Level::ALL.map(|level| (level, level))) {
        for players in Players::ALL {
            let (mut wins, mut rounds, mut most, mut at_limit) = (0, 0, 0, 0);
            for (game, seat) in (0..games).zip(players.seats().cycle()) {
                let (outcome, length) =
                    play(players, |mover| if mover == seat { one } else { others }, hard_nodes, game);
                wins += u64::from(outcome.is_winner(seat));
                at_limit += u64::from(outcome.ending() == Ending::TurnLimit);
                rounds += length;
                most = most.max(length);
            }
            let (count, mean) = (players.count(), rounds as f64 / games as f64);
            println!("{count:<8} {one:<7} {others:<8} {wins:>3}/{games:<4} {mean:<12.1} {most:<12} {at_limit}");
        }
    }
    Ok(())
}
