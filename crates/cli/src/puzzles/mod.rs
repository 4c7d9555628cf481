//! `sternhalma puzzles`: mines puzzles from self-play, and proves each answer.

mod advance;
mod finish;
mod solution;

use std::{
    io::{self, Write},
    time::Duration,
};

use sternhalma_ai::{Level, Limits, choose};
use sternhalma_rules::{Move, Players, Position};

use self::solution::{GRADES, Solution};

/// Each kind's name, and what makes a position a puzzle of it.
type Kind = (&'static str, fn(&Position) -> Option<Solution>);
const KINDS: [Kind; 2] = [("advance", advance::solve), ("finish", finish::solve)];

#[derive(clap::Args)]
pub struct Options {
    /// How many puzzles of each kind and grade
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..=1000))]
    each: u16,
    /// Decides the games
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn report(options: &Options, mut output: impl Write) -> io::Result<()> {
    let each = usize::from(options.each);
    let mut mined: [[Vec<String>; 2]; 3] = Default::default();
    let mut number: u64 = 0;
    while mined.iter().flatten().any(|lines| lines.len() < each) {
        let positions = self_play(Players::ALL[number as usize % 4], u64::from(options.seed) << 24 | number);
        number += 1;
        for (kind, (name, solve)) in KINDS.into_iter().enumerate() {
            let is_wanted = |grade: usize| mined[grade][kind].len() < each;
            let candidates = positions.iter().filter(|_| (0..GRADES.len()).any(is_wanted));
            // One of each kind from a game, so that no two look alike. The harder are the rarer.
            let solutions = candidates.filter_map(|position| Some((solve(position)?, position)));
            if let Some((Solution { grade, line }, position)) =
                solutions.filter(|(solution, _)| is_wanted(solution.grade)).max_by_key(|(solution, _)| solution.grade)
            {
                let line: Vec<String> = line.iter().map(Move::to_string).collect();
                mined[grade][kind].push(format!("{} {name} {} {position}", GRADES[grade], line.join(",")));
            }
        }
    }
    writeln!(output, "Chinese checkers puzzles, version 1")?;
    for [advances, finishes] in &mined {
        for (advance, finish) in advances.iter().zip(finishes) {
            writeln!(output, "{advance}\n{finish}")?;
        }
    }
    Ok(())
}

/// Easy and Medium leave more to be found than Hard does.
fn self_play(players: Players, seed: u64) -> Vec<Position> {
    let (mut position, mut positions) = (Position::start(players), Vec::new());
    let level = |position: &Position| [Level::Medium, Level::Easy][position.to_move().index() % 2];
    while let Some(choice) = choose(&position, level(&position), Limits::nodes(5_000), seed, &|| Duration::ZERO) {
        positions.push(position);
        position.play_unchecked(choice.best);
    }
    positions
}
