//! `sternhalma arena`: matches between levels, the greedy baseline, other weights and outside programs.

mod entrant;
mod game;
mod greedy;
mod player;
mod program;
mod score;

use std::{
    io::Write,
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering},
    },
    thread,
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sternhalma_rules::{HouseRules, Players, Position};

use self::{entrant::Entrant, player::Player, score::Score};
use crate::request::Budget;

pub const HELP: &str = "\
An entrant is easy, medium, hard, greedy, or program=COMMAND for a program that speaks the engine protocol.
After it may come its own ,ms=N or ,nodes=N and, for a level, ,weights=FILE.

Examples:
  sternhalma arena hard medium --players 6 --games 120
  sternhalma arena hard hard,weights=old/2.net --ms 100
  sternhalma arena hard,ms=100 'program=python3 bot.py,ms=1000'";

#[derive(clap::Args)]
pub struct Options {
    /// The entrant that has one seat, and whose wins are counted
    one: Entrant,
    /// The entrant that has every other seat
    others: Entrant,
    /// How many play each game: 2, 3, 4 or 6
    #[arg(long, default_value = "2")]
    players: Players,
    /// How many games. Each opening is played once from every seat, so this must be a multiple of the players
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Milliseconds a move, for an entrant with no budget of its own
    #[arg(long)]
    ms: Option<u32>,
    /// Nodes a move, for an entrant with no budget of its own. With nodes alone, a match repeats
    #[arg(long)]
    nodes: Option<u64>,
    /// How many random moves each seat opens with
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=20))]
    opening: u8,
    /// House rules, joined by commas: long-jumps, no-resting, stay-in-target, sealed-holes
    #[arg(long, default_value = "", hide_default_value = true)]
    rules: HouseRules,
    /// Decides the openings, and whatever the players leave to chance
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many games to play at once. Under a time budget, each needs a core of its own
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

pub fn report(options: &Options, mut output: impl Write) -> Result<()> {
    let (games, seats) = (options.games, options.players.count() as u32);
    let fair = games.next_multiple_of(seats);
    ensure!(games == fair, "{games} games cannot be shared evenly among {seats} seats: try --games {fair}");

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {msg}, {eta} to go")?;
    let progress = ProgressBar::new(games.into()).with_style(style).with_message("none won");
    let arena = Arena { options, next_game: AtomicU32::new(0), score: Mutex::default(), progress };
    let played = thread::scope(|scope| -> Result<()> {
        let threads: Vec<_> = (0..options.threads).map(|_| scope.spawn(|| arena.play_or_abort())).collect();
        for thread in threads {
            thread.join().expect("a game does not panic")?;
        }
        Ok(())
    });
    arena.progress.finish_and_clear();

    // The games before a failure still count.
    let score = arena.score.into_inner().expect("a game does not panic");
    if score.games() > 0 {
        score.write([&options.one.name, &options.others.name], options.players, &mut output)?;
    }
    played
}

struct Arena<'a> {
    options: &'a Options,
    next_game: AtomicU32,
    score: Mutex<Score>,
    progress: ProgressBar,
}

impl Arena<'_> {
    /// A failure leaves no games for the other threads to start.
    fn play_or_abort(&self) -> Result<()> {
        let result = self.play();
        if result.is_err() {
            self.next_game.store(self.options.games, Ordering::Relaxed);
        }
        result
    }

    fn play(&self) -> Result<()> {
        let Options { ref one, ref others, players, games, ms, nodes, opening, rules, seed, .. } = *self.options;
        let budget = Budget { ms: ms.map(f64::from), nodes };
        let player = |entrant| Player::new(entrant, budget, players).with_context(|| entrant.name.clone());
        let mut sides = [player(one)?, player(others)?];
        loop {
            let number = self.next_game.fetch_add(1, Ordering::Relaxed);
            if number >= games {
                return Ok(());
            }
            let seed_for = |number: u32| u64::from(seed) << 24 | u64::from(number);
            let start = Position::start(players).with_rules(rules);
            let opened = game::random_opening(start, opening.into(), seed_for(number / players.count() as u32));
            let game = game::play(opened, &mut sides, players.seat_on_turn(number as usize), seed_for(number));
            let game = game.with_context(|| format!("game {}", number + 1))?;

            let mut score = self.score.lock().expect("a game does not panic");
            score.add(game);
            self.progress.set_message(format!("{} won", score.wins()));
            self.progress.inc(1);
            // A log file gets a line for each tenth of the match in place of the bar.
            let done = score.games() as u32;
            if self.progress.is_hidden() && done < games && done.is_multiple_of(games.div_ceil(10)) {
                eprintln!("{done}/{games} games, {} won", score.wins());
            }
        }
    }
}
