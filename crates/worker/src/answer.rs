//! The answer to a question, from the computer players.

use std::{error::Error, time::Duration};

use sternhalma_ai::{Limits, Net, Strength, analyse_with, appraise_with, moves_to_go_with};
use sternhalma_rules::{Move, Position, Seat, Sides};

use crate::messages::{Answer, Question};

/// For each move of a sequel, which is only an example.
const SEQUEL_NODES: u64 = 8_000;

/// In hundredths of a move. A smaller cost is within what a short search misjudges.
pub const SLIGHT_COST: u32 = 25;

const GAME_OVER: &str = "the game is over";

impl Question {
    /// A question about `position` that asks Hard for its move.
    pub fn about(id: u32, position: &Position) -> Self {
        let finished = position.players().seats().filter(|&seat| position.has_finished(seat));
        Self {
            id,
            position: position.to_string(),
            rules: position.setup().rules().to_string(),
            sides: position.setup().sides().map(Sides::count),
            finished: finished.map(Seat::number).collect(),
            level: Strength::Hard.to_string(),
            seed: 0,
            nodes: None,
            played: None,
            analyse_ms: None,
        }
    }

    /// The position with its set-up.
    pub fn position(&self) -> Result<Position, Box<dyn Error>> {
        let (read, sides): (Position, _) = (self.position.parse()?, self.sides.map(Sides::try_from).transpose()?);
        let mut position = Position::from_fields(read.players(), Some(read), None, sides, self.rules.parse()?)?;
        for &number in &self.finished {
            let rest = Seat::from_number(number).and_then(|seat| position.without(seat));
            position = rest.ok_or("those seats cannot all have finished")?;
        }
        Ok(position)
    }

    /// Searches with `net`. `elapsed` gives the time since the search began.
    pub fn answer(&self, net: &Net, elapsed: &dyn Fn() -> Duration) -> Result<Answer, Box<dyn Error>> {
        let (position, strength): (Position, Strength) = (self.position()?, self.level.parse()?);
        let limits = match (self.nodes, self.analyse_ms) {
            (Some(nodes), _) => Limits::nodes(nodes.into()),
            (None, Some(ms)) => Limits::time(Duration::from_millis(ms.into())),
            (None, None) => strength.limits(position.players()),
        };
        let answer = if let Some(played) = &self.played {
            appraisal(net, &position, position.route(&played.parse()?)?.to_move(), limits, elapsed)?
        } else if self.analyse_ms.is_some() {
            let analysis = analyse_with(net, &position, limits, elapsed).ok_or(GAME_OVER)?;
            let suggestions = analysis.suggestions.iter().map(|one| (one.play.to_string(), hundredths(one.lead)));
            Answer { suggestions: suggestions.collect(), rival: analysis.rival.number(), ..Answer::default() }
        } else {
            let choice = strength.choose_with(net, &position, limits, self.seed.into(), elapsed).ok_or(GAME_OVER)?;
            let nodes = choice.nodes.try_into().unwrap_or(u32::MAX);
            Answer { play: choice.best.to_string(), nodes, ..Answer::default() }
        };
        Ok(Answer { id: self.id, ..answer })
    }
}

fn appraisal(
    net: &Net,
    position: &Position,
    played: Move,
    limits: Limits,
    elapsed: &dyn Fn() -> Duration,
) -> Result<Answer, Box<dyn Error>> {
    let appraisal = appraise_with(net, position, played, limits, elapsed).ok_or(GAME_OVER)?;
    let (after, cost) = (position.after(&played.into())?, hundredths(appraisal.cost).unsigned_abs());
    let to_go = after.players().seats().map(|seat| hundredths(moves_to_go_with(net, &after, seat)).unsigned_abs());
    let sequel = if cost >= SLIGHT_COST { sequel(net, position.after(&appraisal.best.into())?) } else { Vec::new() };
    Ok(Answer { play: appraisal.best.to_string(), cost, to_go: to_go.collect(), sequel, ..Answer::default() })
}

/// It ends with a move of the seat that has just moved.
fn sequel(net: &Net, mut position: Position) -> Vec<String> {
    let length = position.players().count().max(4).next_multiple_of(position.players().count());
    let next = |_| {
        let choice = Strength::Hard.choose_with(net, &position, Limits::nodes(SEQUEL_NODES), 0, &|| Duration::ZERO)?;
        position.play_unchecked(choice.best);
        Some(choice.best.to_string())
    };
    (0..length).map_while(next).collect()
}

fn hundredths(moves: f32) -> i32 {
    (100.0 * moves).round() as i32
}
