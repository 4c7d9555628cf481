//! One line of the engine protocol, read and checked.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Number, Value};
use sternhalma_ai::{Limits, Strength};
use sternhalma_rules::{Game, Marbles, Position, Rule, Rules, Sides};

/// A request is read by its fields, whichever of these it names.
const VERSIONS: [u32; 2] = [1, 2];

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    State,
    Move,
}

/// What a move may cost, in the protocol's terms.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    pub ms: Option<f64>,
    pub nodes: Option<u64>,
}

impl Budget {
    /// Nothing if neither is set, which leaves a level its own.
    pub fn limits(self) -> Option<Limits> {
        let time = self.ms.map(|ms| Duration::from_micros((ms * 1000.0) as u64));
        match (self.nodes.map(Limits::nodes), time) {
            (Some(nodes), Some(time)) => Some(nodes.and_time(time)),
            (nodes, time) => nodes.or(time.map(Limits::time)),
        }
    }
}

/// A misspelt field is refused, since ignoring it would answer a different question.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub ask: Ask,
    version: Option<u32>,
    players: Option<usize>,
    position: Option<String>,
    marbles: Option<usize>,
    sides: Option<usize>,
    rules: Option<Vec<String>>,
    moves: Option<Vec<String>>,
    level: Option<String>,
    // Many languages write every number with a fraction, or as 1e4.
    ms: Option<f64>,
    nodes: Option<f64>,
    seed: Option<Number>,
}

impl Request {
    pub fn read(line: &[u8]) -> Result<Self> {
        let line = str::from_utf8(line).context("the line is not UTF-8")?.trim_start_matches('\u{feff}');
        ensure!(!line.trim().is_empty(), "the line is empty");
        let json: Value = line.parse().context("the line is not JSON")?;
        ensure!(json.is_object(), "a request is a JSON object, like {{\"ask\": \"state\", \"players\": 2}}");
        let request: Self = serde_path_to_error::deserialize(json)?;
        if let Some(version) = request.version {
            ensure!(VERSIONS.contains(&version), "this engine speaks versions 1 and 2 of the protocol, not {version}");
        }
        Ok(request)
    }

    /// The position after the request's moves.
    pub fn position(&self) -> Result<Position> {
        let rules: Rules = self.rules.iter().flatten().map(|name| name.parse::<Rule>()).collect::<Result<_, _>>()?;
        let (players, position) = match (self.players, &self.position) {
            (None, None) => bail!("give either \"players\" or \"position\""),
            (Some(count), None) => (count.try_into()?, None),
            (count, Some(text)) => {
                let position: Position = text.parse().context("position")?;
                let seated = position.players().count();
                let count = count.unwrap_or(seated);
                ensure!(count == seated, "\"players\" is {count}, but the position has {seated} players");
                (position.players(), Some(position))
            }
        };
        let (marbles, sides) = (self.marbles.map(Marbles::try_from), self.sides.map(Sides::try_from));
        let start = Position::from_fields(players, position, marbles.transpose()?, sides.transpose()?, rules)?;
        Ok(*Game::replay(start, self.moves.iter().flatten())?.position())
    }

    pub fn strength(&self) -> Result<Strength> {
        Ok(self.level.as_deref().map_or(Ok(Strength::Hard), str::parse)?)
    }

    /// The budget that replaces the level's own, if the request has one.
    pub fn limits(&self) -> Result<Option<Limits>> {
        for (field, amount) in [("ms", self.ms), ("nodes", self.nodes)] {
            ensure!(amount.is_none_or(|amount| amount >= 0.0), "\"{field}\" cannot be negative");
        }
        Ok(Budget { ms: self.ms, nodes: self.nodes.map(|nodes| nodes as u64) }.limits())
    }

    /// Any number will do as a seed.
    pub fn seed(&self) -> Option<u64> {
        let seed = self.seed.as_ref()?;
        seed.as_u64().or(seed.as_f64().map(|seed| seed as i64 as u64))
    }
}
