//! `sternhalma-train` teaches the computer players' nets by self-play. `docs/engine.md` explains the method.

mod adam;
mod checkpoint;
mod exploration;
mod hyperparameters;
mod lookahead;
mod model;
mod rng;
mod run;
mod sample;
mod self_play;

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use sternhalma_net::{Variant, Weights};
use sternhalma_rules::Players;

use crate::{
    hyperparameters::{Hyperparameters, Stage},
    run::{LessonStats, Run},
};

const SAVE_EVERY: Duration = Duration::from_secs(30);

/// Trains a net for each variant and number of players by self-play, on a thread each. Run it again to go on where it was stopped
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The folder for the weights, such as 2.net, and their checkpoints
    #[arg(long, default_value = "target/weights")]
    out: PathBuf,
    /// The numbers of players, joined by commas
    #[arg(long, default_value = "2,3,4,6", value_delimiter = ',')]
    players: Vec<Players>,
    /// The games, joined by commas: standard, 6-marbles, 15-marbles, long-jumps
    #[arg(long, default_value = "standard", value_delimiter = ',', value_parser = variant)]
    variants: Vec<Variant>,
    /// The stages, joined by commas. Refining takes the standard nets in the --out folder, and writes to its folder "refined"
    #[arg(long, default_value = "learn", value_delimiter = ',')]
    stages: Vec<Stage>,
    /// The folder of the standard nets. Those of long-jumps begin from them, and that of 15-marbles for three
    #[arg(long, default_value = "crates/ai/weights")]
    from: PathBuf,
    /// How long each stage is, in lessons of 16,384 positions. Without this, as long as that of the shipped weights
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    lessons: Option<u32>,
    /// Stop after this many lessons of the run, to go on later
    #[arg(long, value_name = "LESSONS")]
    pause_at: Option<u32>,
    /// Decides the first weights and every game. The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn variant(name: &str) -> Result<Variant> {
    let named = Variant::ALL.iter().find(|variant| variant.to_string() == name);
    named.copied().context("choose standard, 6-marbles, 15-marbles or long-jumps")
}

fn main() -> ExitCode {
    match train_all(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn train_all(options: &Options) -> Result<()> {
    if options.stages.contains(&Stage::Refine) {
        let has_net = options.players.iter().any(|&players| Stage::Refine.is_for(players));
        ensure!(
            has_net && options.variants == [Variant::Standard],
            "only the standard nets for 2, 3 and 4 are refined"
        );
        ensure!(options.pause_at.is_none() || options.stages.len() == 1, "--pause-at is for one stage at a time");
    }
    if options.stages.contains(&Stage::Learn) {
        train_stage(Stage::Learn, &options.from, &options.out, options)?;
    }
    if options.stages.contains(&Stage::Refine) {
        train_stage(Stage::Refine, &options.out, &options.out.join("refined"), options)?;
    }
    Ok(())
}

fn train_stage(stage: Stage, from: &Path, out: &Path, options: &Options) -> Result<()> {
    fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;
    let mut runs: Vec<Run> = Vec::new();
    for &variant in Variant::ALL.iter().filter(|variant| options.variants.contains(variant)) {
        for players in Players::ALL {
            if options.players.contains(&players) && stage.is_for(players) && variant.setup(players).is_some() {
                runs.push(checkpoint::resume(out, fresh_run(players, variant, stage, from, options)?)?);
            }
        }
    }
    ensure!(!runs.is_empty(), "15 marbles are for 2 or 3 players");
    thread::scope(|scope| {
        let threads: Vec<_> = runs.into_iter().map(|run| scope.spawn(|| train(run, out, options.pause_at))).collect();
        for thread in threads {
            thread.join().expect("training does not panic")?;
        }
        Ok(())
    })
}

fn fresh_run(players: Players, variant: Variant, stage: Stage, from: &Path, options: &Options) -> Result<Run> {
    let hyperparameters = Hyperparameters::new(players, variant, stage);
    let mut run = Run::new(players, variant, stage, options.lessons.unwrap_or(hyperparameters.lessons), options.seed);
    if hyperparameters.begins_as_standard {
        let path = from.join(Variant::Standard.file_name(players));
        let mut begin = || run.begin_with(&Weights::from_bytes(&fs::read(&path)?)?);
        begin().with_context(|| format!("cannot begin {} from {}", variant.file_name(players), path.display()))?;
    }
    Ok(run)
}

fn train(mut run: Run, out: &Path, pause_at: Option<u32>) -> Result<()> {
    let config = run.config;
    let name = config.variant.file_name(config.players.try_into()?);
    let began = Instant::now();
    let mut saved = began;
    let last = pause_at.map_or(config.lessons, |pause| pause.min(config.lessons));
    checkpoint::save(out, &run)?;
    println!("{name}: {} of {} lessons done", run.lessons_done, config.lessons);
    while run.lessons_done < last {
        let LessonStats { rounds, error } = run.train_lesson()?;
        if saved.elapsed() >= SAVE_EVERY || run.lessons_done == last {
            checkpoint::save(out, &run)?;
            saved = Instant::now();
            let Run { lessons_done, games, .. } = run;
            let done =
                format!("lesson {lessons_done} of {}, {games} games, {} s", config.lessons, began.elapsed().as_secs());
            println!("{name}: {done}. Games take {rounds:.1} rounds, and forecasts miss by {error:.2} moves");
        }
    }
    Ok(())
}
