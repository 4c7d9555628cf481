//! `sternhalma-train` teaches the computer players' nets by self-play. `docs/engine.md` explains the method.

mod adam;
mod checkpoint;
mod course;
mod habit;
mod lookahead;
mod model;
mod recipe;
mod sample;
mod self_play;

use std::{
    fs,
    path::PathBuf,
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Parser;
use sternhalma_rules::Players;

use crate::{
    course::{Course, Marks},
    recipe::Recipe,
};

/// This generator gives the same numbers on every platform.
type Dice = rand::rngs::Xoshiro256PlusPlus;

const SAVE_EVERY: Duration = Duration::from_secs(30);

/// Trains a net for each table by self-play, on a thread each. Run it again to go on where it was stopped
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The folder for the weights, such as 2.net, and their checkpoints
    #[arg(long, default_value = "target/weights")]
    out: PathBuf,
    /// The tables, joined by commas
    #[arg(long, default_value = "2,3,4,6", value_delimiter = ',')]
    players: Vec<Players>,
    /// How long the whole course is, in lessons of 16,384 positions. Without this, as long as that of the shipped weights
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    lessons: Option<u32>,
    /// Stop after this many lessons of the course, to go on later
    #[arg(long, value_name = "LESSONS")]
    pause_at: Option<u32>,
    /// Decides the first weights and every game. The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u32,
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
    fs::create_dir_all(&options.out).with_context(|| format!("cannot make {}", options.out.display()))?;
    let course_for = |players: Players| {
        let lessons = options.lessons.unwrap_or(Recipe::for_table(players).lessons);
        checkpoint::resume(&options.out, Course::begin(players, lessons, options.seed))
    };
    let tables = Players::ALL.into_iter().filter(|players| options.players.contains(players));
    let courses = tables.map(course_for).collect::<Result<Vec<Course>>>()?;
    thread::scope(|scope| {
        let threads: Vec<_> = courses.into_iter().map(|course| scope.spawn(|| train(course, options))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("training does not panic"))
    })
}

fn train(mut course: Course, options: &Options) -> Result<()> {
    let (plan, began, mut saved) = (course.plan, Instant::now(), Instant::now());
    let last = options.pause_at.map_or(plan.lessons, |pause| pause.min(plan.lessons));
    checkpoint::save(&options.out, &course)?;
    println!("{} players: {} of {} lessons done", plan.players, course.lessons_done, plan.lessons);
    while course.lessons_done < last {
        let Marks { rounds, miss } = course.take_lesson()?;
        if saved.elapsed() >= SAVE_EVERY || course.lessons_done == last {
            checkpoint::save(&options.out, &course)?;
            saved = Instant::now();
            let Course { lessons_done, games, .. } = course;
            let done =
                format!("lesson {lessons_done} of {}, {games} games, {} s", plan.lessons, began.elapsed().as_secs());
            println!(
                "{} players: {done}. Games take {rounds:.1} rounds, and forecasts miss by {miss:.2} moves",
                plan.players
            );
        }
    }
    Ok(())
}
