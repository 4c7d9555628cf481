//! A worker for a review. It is not the game's, as a room's computers may go on playing behind the review.

use sternhalma_ai::Level;
use sternhalma_worker::{Answer, Question};

use super::thinker::{Thinker, question};
use crate::session::Inquiry;

/// More would change few verdicts, so a fast device finishes early.
const MOST_NODES: u32 = 2_000_000;

/// Dropping it ends its worker.
#[derive(Default)]
pub struct Analyst(Thinker);

impl Analyst {
    pub fn ask(&self, inquiry: Inquiry, deliver: impl FnOnce(Result<Answer, String>) + 'static) {
        let Inquiry { id, position, played, ms } = inquiry;
        let (nodes, ms, played) = (Some(MOST_NODES), Some(ms), Some(played.to_string()));
        self.0.ask(Question { nodes, ms, played, ..question(id, &position, Level::Hard) }, deliver);
    }

    pub fn stop(&self) {
        self.0.stop();
    }
}

impl Drop for Analyst {
    fn drop(&mut self) {
        self.stop();
    }
}
