use super::storage::GameId;

const VISITED: &str = "visited";

/// One entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryEntry {
    /// With its `#`, or empty.
    pub fragment: String,
    /// What the app has noted in it: the key of its game, if it has one. Nothing for a link that was just opened,
    /// which gets a new id and so cannot overwrite a save.
    pub state: Option<String>,
}

impl HistoryEntry {
    pub(super) fn shown(fragment: String, game: Option<&GameId>) -> Self {
        Self { fragment, state: Some(game.map_or(VISITED.to_owned(), GameId::key)) }
    }

    /// Whether it was reached by a link or by typing, rather than reloaded or gone back to.
    pub(super) const fn is_new(&self) -> bool {
        self.state.is_none()
    }

    pub(super) fn game(&self) -> Option<GameId> {
        GameId::from_key(self.state.as_ref()?)
    }
}
