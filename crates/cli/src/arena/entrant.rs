//! An entrant as the command line names it, such as `hard,ms=100`.

use std::{path::PathBuf, str::FromStr};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use sternhalma_ai::Strength;

use super::blocker::Blocker;
use crate::request::Budget;

#[derive(Clone)]
pub enum Kind {
    Computer(Strength),
    Greedy,
    Child,
    Blocker(Blocker),
    /// The program's name, then its arguments.
    Program(Vec<String>),
}

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub kind: Kind,
    pub budget: Budget,
    pub weights: Option<PathBuf>,
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut rest = text;
        let mut budget = Budget::default();
        let mut weights = None;
        // From the end, so that a command may hold commas of its own.
        while let Some((before, setting)) = rest.rsplit_once(',') {
            let whole = |number: &str| number.parse::<u64>().map_err(|_| anyhow!("{setting} needs a whole number"));
            match setting.trim().split_once('=') {
                Some(("ms", ms)) => budget.ms = budget.ms.or(Some(whole(ms)? as f64)),
                Some(("nodes", nodes)) => budget.nodes = budget.nodes.or(Some(whole(nodes)?)),
                Some(("weights", path)) => weights = weights.or(Some(path.into())),
                _ if text.starts_with("program=") => break,
                _ => bail!("\"{setting}\" is not a setting: there are ms=N, nodes=N and weights=FILE"),
            }
            rest = before;
        }
        let kind = kind(rest)?;
        ensure!(
            weights.is_none() || matches!(kind, Kind::Computer(_)),
            "only easy, medium, hard and the rungs take weights"
        );
        Ok(Self { name: text.to_owned(), kind, budget, weights })
    }
}

fn kind(text: &str) -> Result<Kind> {
    if let Some(command) = text.strip_prefix("program=") {
        let words = shlex::split(command).context("the command has a quote that is never closed")?;
        ensure!(!words.is_empty(), "program= needs a command");
        return Ok(Kind::Program(words));
    }
    match &text.trim().to_ascii_lowercase()[..] {
        "greedy" => Ok(Kind::Greedy),
        "child" => Ok(Kind::Child),
        "wall" => Ok(Kind::Blocker(Blocker::Wall)),
        "seal" => Ok(Kind::Blocker(Blocker::Seal)),
        level => level
            .parse()
            .map(Kind::Computer)
            .ok()
            .context("choose easy, medium, hard, a rung from 1 to 10, greedy, child, wall, seal or program=COMMAND"),
    }
}
