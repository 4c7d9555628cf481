//! `sternhalma engine`: one answer for each line, whatever the line holds.

use std::{
    io::{self, BufRead, Read, Write},
    time::Instant,
};

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};
use sternhalma_rules::{Ending, Position, Seat};

use crate::request::{Ask, Request};

/// Many times the longest game written with every landing.
const MAX_LINE_BYTES: usize = 1 << 20;

pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let reply = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(anyhow!("the line is longer than {MAX_LINE_BYTES} bytes"))
        } else {
            answer(&line)
        };
        writeln!(output, "{}", reply.unwrap_or_else(|error| json!({"error": format!("{error:#}")})))?;
        output.flush()?;
        line.clear();
    }
    Ok(())
}

fn answer(line: &[u8]) -> Result<Value> {
    let asked = Instant::now();
    let request = Request::read(line)?;
    let (position, strength) = (request.position()?, request.strength()?);
    match request.ask {
        Ask::State => Ok(state(&position)),
        Ask::Move => {
            let limits = request.limits()?.unwrap_or(strength.limits(position.players()));
            let seed = request.seed().map_or_else(getrandom::u64, Ok).context("no random seed could be had")?;
            let choice = strength.choose(&position, limits, seed, &|| asked.elapsed());
            let choice = choice.context("the game is over, so there is no move")?;
            Ok(json!({"move": choice.best.to_string(), "nodes": choice.nodes}))
        }
    }
}

fn state(position: &Position) -> Value {
    let mut legal = position.legal_moves();
    legal.sort();
    let result = position.outcome().map(|outcome| {
        let reason = if outcome.ending() == Ending::Filled { "filled" } else { "turn-limit" };
        json!({"winners": outcome.winners().map(Seat::number).collect::<Vec<u8>>(), "reason": reason})
    });
    let legal: Vec<String> = legal.iter().map(ToString::to_string).collect();
    json!({"position": position.to_string(), "legal": legal, "result": result})
}
