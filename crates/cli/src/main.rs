//! `sternhalma`, the command line for Chinese checkers.

mod engine;
mod perft;
mod request;

use std::{io, process::ExitCode};

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Answer questions about positions and moves, one JSON object a line
    #[command(after_help = "Example:\n  echo '{\"ask\": \"move\", \"players\": 2}' | sternhalma engine")]
    Engine,
    /// Count the move sequences from a position, at each depth
    Perft(Box<perft::Options>),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Engine => engine::serve(io::stdin().lock(), io::stdout().lock()),
        Command::Perft(options) => perft::report(&options, io::stdout().lock()),
    };
    match result {
        // A reader that has seen enough, such as `head`, is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
