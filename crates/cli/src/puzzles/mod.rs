//! `sternhalma puzzles`: mines puzzles from self-play, and proves each answer.

mod advance;
mod block;
mod finish;
mod ladder;
mod solution;

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::ValueEnum;
use sternhalma_ai::{Limits, Strength};
use sternhalma_rules::{Move, Players, Position};

use self::solution::{GRADES, Solution};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Advance,
    Finish,
    Ladder,
    Block,
}

impl Kind {
    const fn name(self) -> &'static str {
        ["advance", "finish", "ladder", "block"][self as usize]
    }

    /// Nothing unless `position` is a puzzle of this kind.
    fn solve(self, position: &Position) -> Option<Solution> {
        match self {
            Self::Advance => advance::solve(position),
            Self::Finish => finish::solve(position),
            Self::Ladder => ladder::solve(position),
            Self::Block => block::solve(position),
        }
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// How many puzzles of each kind and grade
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..=1000))]
    each: u16,
    /// The kinds, joined by commas
    #[arg(long, default_value = "advance,finish", value_delimiter = ',')]
    kinds: Vec<Kind>,
    /// Decides the games
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn report(options: &Options, mut output: impl Write) -> io::Result<()> {
    let each = usize::from(options.each);
    let kinds: Vec<Kind> = Kind::value_variants().iter().copied().filter(|kind| options.kinds.contains(kind)).collect();
    let mut mined: [Vec<Vec<String>>; 3] = GRADES.map(|_| vec![Vec::new(); kinds.len()]);
    let mut number: u64 = 0;
    while mined.iter().flatten().any(|lines| lines.len() < each) {
        let mut positions = self_play(Players::ALL[number as usize % 4], u64::from(options.seed) << 24 | number);
        number += 1;
        for (index, kind) in kinds.iter().enumerate() {
            let is_wanted = |grade: usize| mined[grade][index].len() < each;
            let candidates = positions.iter().filter(|_| (0..GRADES.len()).any(is_wanted));
            // One of each kind from a game, so that no two look alike. The harder are the rarer.
            let solutions = candidates.filter_map(|&position| Some((kind.solve(&position)?, position)));
            if let Some((Solution { grade, line }, position)) =
                solutions.filter(|(solution, _)| is_wanted(solution.grade)).max_by_key(|(solution, _)| solution.grade)
            {
                let line: Vec<String> = line.iter().map(Move::to_string).collect();
                mined[grade][index].push(format!("{} {} {} {position}", GRADES[grade], kind.name(), line.join(",")));
                positions.retain(|other| *other != position);
            }
        }
    }
    let version = if kinds.iter().all(|kind| matches!(kind, Kind::Advance | Kind::Finish)) { 1 } else { 2 };
    writeln!(output, "Chinese checkers puzzles, version {version}")?;
    for by_kind in &mined {
        for line in (0..each).flat_map(|place| by_kind.iter().map(move |lines| &lines[place])) {
            writeln!(output, "{line}")?;
        }
    }
    Ok(())
}

/// Easy and Medium leave more to be found than Hard does.
fn self_play(players: Players, seed: u64) -> Vec<Position> {
    let (mut position, mut positions) = (Position::start(players), Vec::new());
    let strength = |position: &Position| [Strength::Medium, Strength::Easy][position.to_move().index() % 2];
    while let Some(choice) = strength(&position).choose(&position, Limits::nodes(5_000), seed, &|| Duration::ZERO) {
        positions.push(position);
        position.play_unchecked(choice.best);
    }
    positions
}
