//! `sternhalma bench`: Hard plays itself once with each number of players, on a budget of nodes.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use sternhalma_ai::{Limits, Strength};
use sternhalma_rules::{Players, Position};

#[derive(clap::Args)]
pub struct Options {
    /// Nodes a move
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
}

pub fn report(options: &Options, mut output: impl Write) -> io::Result<()> {
    writeln!(output, "players {:>6} {:>12} {:>8} {:>15}", "moves", "nodes", "seconds", "nodes a second")?;
    let mut write_row = |name: &str, moves: usize, nodes: u64, started: Instant| {
        let seconds = started.elapsed().as_secs_f64();
        writeln!(output, "{name:<7} {moves:>6} {nodes:>12} {seconds:>8.2} {:>15.0}", nodes as f64 / seconds)
    };
    let began = Instant::now();
    let mut all_moves = 0;
    let mut all_nodes = 0;
    for players in Players::ALL {
        let started = Instant::now();
        let mut position = Position::start(players);
        let mut nodes = 0;
        while let Some(choice) = Strength::Hard.choose(&position, Limits::nodes(options.nodes), 0, &|| Duration::ZERO) {
            position.play_unchecked(choice.best);
            nodes += choice.nodes;
        }
        write_row(&players.count().to_string(), position.turns_played(), nodes, started)?;
        all_moves += position.turns_played();
        all_nodes += nodes;
    }
    write_row("total", all_moves, all_nodes, began)
}
