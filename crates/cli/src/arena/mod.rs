//! `sternhalma arena`: matches between levels, the greedy baseline, other weights and outside programs.

mod blocker;
mod entrant;
mod game;
mod greedy;
mod oddity;
mod player;
mod program;
mod score;
mod sprt;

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
use sternhalma_rules::{HeadStart, Players, Position, Setup};

use self::{entrant::Entrant, player::Player, score::Score, sprt::Sprt};
use crate::{request::Budget, setup::SetupOptions};

pub const HELP: &str = "\
An entrant is easy, medium, hard, a rung from 1 to 10, greedy, child, wall, seal, or program=COMMAND for one that
speaks the engine protocol. After it may come its own ,ms=N or ,nodes=N and, for a level, ,weights=FILE.

Examples:
  sternhalma arena hard medium --players 6 --games 120
  sternhalma arena hard hard,weights=old/2.net --ms 100 --sprt 0,40 --games 2000
  sternhalma arena hard,ms=100 'program=python3 bot.py,ms=1000'";

#[derive(clap::Args)]
pub struct Options {
    /// The entrant that has one seat or one side, and whose wins are counted
    one: Entrant,
    /// The entrant that has every other seat
    others: Entrant,
    /// How many play each game: 2, 3, 4 or 6
    #[arg(long, default_value = "2")]
    players: Players,
    /// How many games. Each opening is played once from every seat or side, so this must be a multiple of them
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Stop once a sequential test can tell which of two Elo differences holds, such as 0,40. --games is then the most
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Milliseconds a move, for an entrant with no budget of its own
    #[arg(long)]
    ms: Option<u32>,
    /// Nodes a move, for an entrant with no budget of its own. With nodes alone, a match repeats
    #[arg(long)]
    nodes: Option<u64>,
    /// How many random moves each seat opens with
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=20))]
    opening: u8,
    #[command(flatten)]
    setup: SetupOptions,
    /// Start the first entrant's seat 2, 4 or 6 rows further on
    #[arg(long, value_name = "ROWS", value_parser = head_start)]
    head_start: Option<HeadStart>,
    /// Decides the openings, and whatever the players leave to chance
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many games to play at once. Under a time budget, each needs a core of its own
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

fn head_start(rows: &str) -> Result<HeadStart> {
    HeadStart::ALL.iter().copied().find(|size| size.rows().to_string() == rows).context("choose 2, 4 or 6")
}

pub fn report(options: &Options, mut output: impl Write) -> Result<()> {
    let setup = options.setup.start(options.players, None)?.setup();
    let (games, seats) = (options.games, setup.side_count() as u32);
    let fair = games.next_multiple_of(seats);
    let what = if setup.sides().is_some() { "sides" } else { "seats" };
    ensure!(games == fair, "{games} games cannot be shared evenly among {seats} {what}: try --games {fair}");

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {msg}, {eta} to go")?;
    let progress = ProgressBar::new(games.into()).with_style(style).with_message("none won");
    let arena = Arena { options, setup, next_game: AtomicU32::new(0), score: Mutex::default(), progress };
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
        score.write([&options.one.name, &options.others.name], setup, options.sprt, &mut output)?;
    }
    played
}

struct Arena<'a> {
    options: &'a Options,
    setup: Setup,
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
        let Options { ref one, ref others, players, games, ms, nodes, opening, head_start, seed, .. } = *self.options;
        let budget = Budget { ms: ms.map(f64::from), nodes };
        let player = |entrant| Player::new(entrant, budget, players).with_context(|| entrant.name.clone());
        let mut sides = [player(one)?, player(others)?];
        loop {
            let number = self.next_game.fetch_add(1, Ordering::Relaxed);
            if number >= games {
                return Ok(());
            }
            let seed_for = |number: u32| u64::from(seed) << 24 | u64::from(number);
            let (setup, seat) = (self.setup, players.seat_on_turn(number as usize));
            let start = head_start.map_or(Position::new(setup), |size| Position::with_head_start(setup, seat, size));
            let opened = game::random_opening(start, opening.into(), seed_for(number / setup.side_count() as u32));
            let game = game::play(opened, &mut sides, seat, seed_for(number));
            let game = game.with_context(|| format!("game {}", number + 1))?;

            let mut score = self.score.lock().expect("a game does not panic");
            score.add(game);
            self.progress.set_message(format!("{} won", score.wins()));
            self.progress.inc(1);
            let done = score.games() as u32;
            if self.options.sprt.is_some_and(|sprt| score.evidence(sprt, setup).is_enough())
                && done.is_multiple_of(setup.side_count() as u32)
            {
                self.next_game.store(games, Ordering::Relaxed);
            }
            // A log file gets a line for each tenth of the match in place of the bar.
            if self.progress.is_hidden() && done < games && done.is_multiple_of(games.div_ceil(10)) {
                eprintln!("{done}/{games} games, {} won", score.wins());
            }
        }
    }
}
