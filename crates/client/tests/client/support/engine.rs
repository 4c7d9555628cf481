//! The worker's answers, from short searches that are the same on every run.

use std::time::Duration;

use sternhalma_ai::{Limits, Strength, standard_net};
use sternhalma_client::learn::{AnalysisRequest, SearchRequest};
use sternhalma_rules::Position;
use sternhalma_worker::{Answer, Question};

pub fn best_move(position: &Position, level: Strength) -> String {
    level.choose(position, Limits::nodes(5_000), 1, &|| Duration::ZERO).unwrap().best.to_string()
}

pub fn analyse(request: AnalysisRequest) -> Answer {
    answer(request.question())
}

pub fn search(request: SearchRequest) -> Answer {
    answer(request.question())
}

fn answer(question: Question) -> Answer {
    let net = standard_net(question.position().unwrap().players());
    Question { nodes: Some(20_000), ..question }.answer(net, &|| Duration::ZERO).unwrap()
}
