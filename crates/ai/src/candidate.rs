use sternhalma_net::Score;
use sternhalma_rules::Move;

/// A move at the root of a search.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub play: Move,
    /// Noise added to its score, so that openings vary.
    pub bias: Score,
}
