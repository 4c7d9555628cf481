//! By how many moves a game was won, which takes the engine's forecast for those who did not finish.

use sternhalma_rules::Ending;

use super::command::{Command, Context};
use crate::{game::Match, learn::AnalysisRequest};

/// Only the forecast is wanted, and it needs no search.
const NODES: u32 = 100;

#[derive(Clone, Debug, Default)]
pub struct Margin {
    request: Option<AnalysisRequest>,
    /// By seat, in hundredths of a move. It stays empty if the engine fails.
    pub to_go: Vec<u32>,
}

impl Margin {
    pub(super) fn follow(&mut self, game: &Match, cx: &mut Context) {
        let request = request(game);
        if request != self.request {
            *self = Self { request, to_go: Vec::new() };
            cx.commands.extend(request.map(Box::new).map(Command::Forecast));
        }
    }

    pub(super) fn take(&mut self, request: &AnalysisRequest, to_go: Vec<u32>) {
        if self.request.as_ref() == Some(request) {
            self.to_go = to_go;
        }
    }
}

fn request(game: &Match) -> Option<AnalysisRequest> {
    let is_plain_win =
        game.position().outcome()?.ending() == Ending::Filled && !game.is_for_places() && !game.is_run_out;
    let mut history = is_plain_win.then(|| game.history.clone())?;
    let played = history.undo()?.to_move();
    Some(AnalysisRequest { id: 0, position: *history.position(), played, nodes: NODES })
}
