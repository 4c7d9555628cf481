use sternhalma_rules::Game;

use super::{link_error::LinkError, query::Fields};

/// What a link to a review or to the analysis board holds beside its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// Further lines from the game's start.
    pub branches: Vec<Game>,
    /// The index of the line that shows. The game's own is 0.
    pub line: usize,
    /// After how many of its moves.
    pub moves: usize,
}

impl Bookmark {
    /// A place that is left out, or is no number, is the end of the game.
    pub(super) fn read(fields: &Fields, game: &Game) -> Result<Self, LinkError> {
        let number = |key: &str| Ok(fields.text(key)?.and_then(|number| number.parse().ok()));
        let replay =
            |moves: &str| Game::replay_for(game.stakes(), *game.start(), moves.split(',')).map_err(LinkError::Move);
        let branches = fields.text("branches")?.into_iter().flat_map(|branches| branches.split('_')).map(replay);
        let (line, moves) = (number("line")?.unwrap_or(0), number("at")?.unwrap_or(usize::MAX));
        Ok(Self { branches: branches.collect::<Result<_, _>>()?, line, moves })
    }
}
