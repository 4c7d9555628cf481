//! An entrant that is ready to play: its weights are loaded, or its program is running.

use std::{fs, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use sternhalma_ai::{Net, Strength};
use sternhalma_rules::{Move, Players, Position};

use super::{
    blocker::Blocker,
    entrant::{Entrant, Kind},
    greedy,
    program::Program,
};
use crate::request::Budget;

enum Engine {
    Computer(Strength, Option<Net>),
    Greedy,
    Child,
    Blocker(Blocker),
    Program(Program),
}

pub struct Player<'a> {
    pub name: &'a str,
    engine: Engine,
    budget: Budget,
}

impl<'a> Player<'a> {
    pub fn new(entrant: &'a Entrant, shared: Budget, players: Players) -> Result<Self> {
        let engine = match &entrant.kind {
            Kind::Computer(strength) => {
                Engine::Computer(*strength, entrant.weights.as_ref().map(|path| load(path, players)).transpose()?)
            }
            Kind::Greedy => Engine::Greedy,
            Kind::Child => Engine::Child,
            Kind::Blocker(blocker) => Engine::Blocker(*blocker),
            Kind::Program(words) => Engine::Program(Program::start(words)?),
        };
        let budget = if entrant.budget.limits().is_some() { entrant.budget } else { shared };
        Ok(Self { name: &entrant.name, engine, budget })
    }

    /// A legal move, or what was wrong with the answer. Fails if there is no answer.
    pub fn answer(&mut self, position: &Position, seed: u64) -> Result<Result<Move, String>> {
        let asked = Instant::now();
        let text = match &mut self.engine {
            Engine::Greedy => Ok(greedy::choose(position, seed).to_string()),
            Engine::Child => Ok(greedy::choose_as_child(position, seed).to_string()),
            Engine::Blocker(blocker) => Ok(blocker.choose(position, seed).to_string()),
            Engine::Program(program) => program.ask(position, self.budget, seed)?,
            Engine::Computer(strength, net) => {
                let limits = self.budget.limits().unwrap_or(strength.limits(position.players()));
                let choice = match net {
                    Some(net) => strength.choose_with(net, position, limits, seed, &|| asked.elapsed()),
                    None => strength.choose(position, limits, seed, &|| asked.elapsed()),
                };
                Ok(choice.context("the game is over")?.best.to_string())
            }
        };
        Ok(text.and_then(|text| legal(position, &text).map_err(|error| error.to_string())))
    }
}

fn legal(position: &Position, text: &str) -> Result<Move> {
    Ok(position.route(&text.parse()?)?.to_move())
}

fn load(path: &Path, players: Players) -> Result<Net> {
    let net = Net::from_bytes(&fs::read(path).context("cannot read the weights")?)?;
    let (trained_for, seated) = (net.players().count(), players.count());
    ensure!(trained_for == seated, "these weights are for {trained_for} players, and the match is for {seated}");
    Ok(net)
}
