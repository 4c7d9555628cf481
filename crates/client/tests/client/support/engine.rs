//! The worker's answers, from short searches that are the same on every run.

use std::time::Duration;

use sternhalma_ai::{Limits, Strength, appraise, choose, moves_to_go};
use sternhalma_client::learn::AnalysisRequest;
use sternhalma_rules::Position;
use sternhalma_worker::Answer;

pub fn best_move(position: &Position, level: Strength) -> String {
    choose(position, level, Limits::nodes(5_000), 1, &|| Duration::ZERO).unwrap().best.to_string()
}

pub fn analyse(AnalysisRequest { id, position, played, .. }: AnalysisRequest) -> Answer {
    let appraisal = appraise(&position, played, Limits::nodes(20_000), &|| Duration::ZERO).unwrap();
    let after = position.after(&played.into()).unwrap();
    let to_go = after.players().seats().map(|seat| (100.0 * moves_to_go(&after, seat)) as u32).collect();
    Answer { id, play: appraisal.best.to_string(), nodes: 0, cost: (100.0 * appraisal.cost) as u32, to_go }
}
