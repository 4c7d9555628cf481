use sternhalma_rules::Excerpt;

use super::{
    joining::Joining,
    library::Library,
    study::{Study, Topic},
};
use crate::{
    formats::{Door, LinkError, Progress},
    learn::{Analysis, Chapter, Puzzle, Review, Tip},
};

/// What is showing, with the state that lasts as long as it does. It is exhaustive, so that each is drawn.
#[derive(Clone, Debug)]
pub enum Screen {
    /// The first screen, with the unfinished games.
    Home(Box<Library>),
    /// The choices for a new game.
    Setup(Door),
    /// Join a game.
    Join(Joining),
    /// How to play.
    Rules,
    /// My games.
    Games(Box<Library>),
    /// The open game.
    Game,
    /// The list of puzzles.
    Puzzles,
    /// A chapter, a tip, a puzzle or the crossing.
    Study(Box<Study>),
    /// A game's review.
    Review(Box<Review>),
    /// The ladder.
    Ladder,
    /// The analysis board.
    Analysis(Box<Analysis>),
    /// A link that does not work.
    Broken(LinkError),
    /// A link to something to learn from that does not exist.
    Missing(Missing, Excerpt),
}

/// What a link asked for in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Missing {
    Chapter,
    Tip,
    Puzzle,
}

impl Screen {
    pub(super) fn lesson(name: &str, progress: &Progress) -> Self {
        let chapter = Chapter::ALL.into_iter().find(|chapter| name.is_empty() || chapter.number().to_string() == name);
        Self::study(chapter.map(Topic::Chapter).ok_or(Missing::Chapter), name, progress)
    }

    pub(super) fn tip(name: &str, progress: &Progress) -> Self {
        let tip = Tip::ALL.into_iter().find(|tip| name.is_empty() || tip.key() == name);
        Self::study(tip.map(Topic::Tip).ok_or(Missing::Tip), name, progress)
    }

    pub(super) fn puzzle(name: &str, progress: &Progress) -> Self {
        let topic = match Puzzle::all().find(|puzzle| puzzle.number.to_string() == name) {
            _ if name.is_empty() => return Self::Puzzles,
            _ if name == "crossing" => Ok(Topic::Crossing),
            Some(puzzle) => Ok(Topic::Puzzle(puzzle, progress.has_solved(puzzle.number))),
            None => Err(Missing::Puzzle),
        };
        Self::study(topic, name, progress)
    }

    fn study(topic: Result<Topic, Missing>, name: &str, progress: &Progress) -> Self {
        match topic {
            Ok(topic) => Self::Study(Box::new(Study::new(topic, progress))),
            Err(kind) => Self::Missing(kind, Excerpt::of(name)),
        }
    }
}
