//! `cargo xtask`: builds, serves and tests the project, installing what that needs.

mod browser_tests;
mod build;
mod check;
mod forecast;
mod fuzz;
mod package;
mod process;
mod remap;
mod serve;
mod site;
mod system;
mod tools;
mod trials;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the game and serve it on this machine, with its rooms
    Play {
        /// The port to serve on. Without this it is 8080, or any free one if that is taken
        #[arg(long)]
        port: Option<u16>,
        /// Let other devices on this network in, such as a tablet
        #[arg(long)]
        lan: bool,
    },
    /// Run the formatters' checks, the linters, the Rust tests and the browser tests
    Test,
    /// Build the site into dist/ and the programs into target/release/
    Build,
    /// Build, and leave two archives in target/archives/: the site, and the site with both programs
    Package,
    /// Serve a development build with rooms, and reload the page whenever a source file changes
    Watch {
        /// The port to serve on
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Time the page in Chromium, on a slow processor and a slow line, beside the build that BASELINE names
    Bench,
    /// Play a game against the computer and one in a room, in Firefox and in WebKit
    Smoke,
    /// Feed the parsers with libFuzzer's inputs, through cargo-fuzz
    Fuzz {
        /// Which ones, by their folders in crates/fuzz/cases. Without any, all
        parsers: Vec<String>,
        /// How long each runs
        #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
        seconds: u32,
    },
    /// What trunk runs after each build
    #[command(hide = true)]
    Finish,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play { port, lan } => serve::play(port, lan),
        Task::Test => check::everything(),
        Task::Build => build::everything(),
        Task::Package => build::everything().and_then(|()| package::archives()),
        Task::Watch { port } => serve::watch(port),
        Task::Bench => trials::speed(),
        Task::Smoke => trials::other_browsers(),
        Task::Fuzz { parsers, seconds } => fuzz::run(&parsers, seconds),
        Task::Finish => site::finish(),
    };
    if let Err(error) = &result {
        eprintln!("\nerror: {error:#}");
    }
    ExitCode::from(u8::from(result.is_err()))
}
