use sternhalma_ai::Rung;
use sternhalma_protocol::{PushAddress, RoomId};

use super::{history::HistoryEntry, library::Shelf, storage::GameId};
use crate::{
    formats::{Door, Settings, record::Import},
    game::Match,
    learn::{AnalysisInput, AnalysisRequest, ReviewInput, Step},
    play, room,
};

/// Everything that can happen to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Something happened in the open game, or in its room.
    Play(play::Input),
    /// Something happened in the exercise that is showing.
    Exercise(Step),
    /// Something happened in the review that is showing.
    Review(ReviewInput),
    /// Something happened on the analysis board.
    Analysis(AnalysisInput),
    /// The player gave up the rated game that waits.
    GiveUpWaitingGame,
    /// After the move that was asked about, each seat should still need this many hundredths of a move.
    Forecast(Box<AnalysisRequest>, Vec<u32>),
    /// Go on from a chapter of the lesson.
    NextChapter,
    /// Go back from the crossing's solution to the player's own.
    ResumeCrossing,
    /// The player set out for somewhere.
    Go(Destination),
    /// The same, after agreeing to lose a game that could not be saved.
    GoAnyway(Destination),
    /// The answer to "Leave this game?".
    Leave(bool),
    /// The browser has gone to this entry, by a link, by typing, or by Back.
    Navigated {
        /// Where it is now.
        entry: HistoryEntry,
        /// Whether a dialog is open.
        has_dialog: bool,
    },
    /// The player took a way on from a room that cannot be played.
    Remedy(Remedy),
    /// The player gave this text to "Join a game".
    Invited(String),
    /// Something happened to the socket that looks for a code.
    Finder(room::Input),
    /// Something happened to the socket that follows this room.
    Followed(RoomId, room::Input),
    /// This browser takes pushes here.
    PushTo(PushAddress),
    /// The player chose a file with this text, to merge into what is stored.
    Restore(String),
    /// The player asked for a seat in a room, under this name.
    Join(String),
    /// The player gave this name to one of their chairs in a room.
    Rename(usize, String),
    /// The player has read why a wall or a sealed hole has stopped the game.
    ReadBlockadeNotice,
    /// These are the settings from now on.
    Settings(Box<Settings>),
    /// List more games on this shelf.
    ShowMore(Shelf),
    /// Replay the next few stored games.
    CheckLibrary,
    /// Remove what is stored under this key.
    Discard(String),
    /// Another tab has changed what is stored.
    StorageChanged,
    /// The tab was shown or hidden.
    Visible(bool),
}

/// Where a button leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// The first screen.
    Home,
    /// A game, or a room, as it is chosen behind this door.
    NewGame(Door),
    /// Another game for the same players, in which the next of them starts.
    Rematch,
    /// A game against the level above the one that was just beaten.
    NextLevel,
    /// A rated game against this rung, or the one that waits.
    LadderGame(Rung),
    /// The same game from the start, under the house rule that prevents its blockade.
    AgainWithRule,
    /// The game behind the page that is showing.
    OpenGame,
    /// This game.
    Game(Box<Match>),
    /// The same, kept even if it is over, and only once.
    Imported(Box<Match>),
    /// A stored game.
    Saved(GameId),
    /// Wherever a link to this fragment would lead.
    Link(String),
}

impl From<Import> for Destination {
    fn from(import: Import) -> Self {
        match import {
            Import::Game(game) => Self::Imported(game),
            Import::Link(fragment) => Self::Link(fragment),
        }
    }
}

/// A way on from a room that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Connect now.
    TryAgain,
    /// Fetch the newest page.
    Reload,
    /// Open a new room from this page's copy.
    NewRoom,
    /// Give up this page's copy for the relay's game.
    TakeRelaysGame,
    /// Play this page's copy on this device alone.
    PlayHere,
}
