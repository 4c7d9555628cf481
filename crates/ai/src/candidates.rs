use sternhalma_rules::{Move, Position};

use crate::{
    evaluation::{Score, progress},
    limits::Budget,
};

/// A legal move, judged by its mover with no look ahead.
pub(crate) struct Candidate {
    pub play: Move,
    pub after: Position,
    pub progress: Score,
}

/// The `width` moves that bring the mover furthest, best first.
pub(crate) fn best_moves(position: &Position, width: usize, budget: &mut Budget) -> Vec<Candidate> {
    let mut best: Vec<Candidate> = Vec::with_capacity(width.min(16));
    position.for_each_successor(|play, after| {
        budget.count_node();
        let progress = progress(after, position.to_move());
        if best.len() == width {
            if progress <= best[width - 1].progress {
                return;
            }
            best.pop();
        }
        let place = best.partition_point(|better| better.progress >= progress);
        best.insert(place, Candidate { play, after: *after, progress });
    });
    best
}
