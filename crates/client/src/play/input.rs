use sternhalma_rules::Hole;

use super::engine_error::EngineError;
use crate::{
    formats::{Preferences, StorageFault},
    game::Match,
    room::{self, Room},
};

/// What a person did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// Tapped a hole, or began to drag its marble.
    Tap(Hole),
    /// Let go of the picked marble over a hole.
    Drop(Hole),
    /// Tapped, or let go, away from any hole.
    Cancel,
    /// Said yes to the move that waits on the board.
    Confirm,
    /// Took back that move's last hop.
    Back,
}

/// A way to make a move, on any board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Touch {
    /// By pointer or key.
    Board(Gesture),
    /// As text.
    Typed(String),
}

/// Everything that can happen to a session.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Play another game.
    Open(Box<Match>),
    /// Go into a room, whose game is then the one in play.
    Enter(Box<Room>),
    /// Something happened to the room.
    Room(room::Input),
    /// Go out of the room, if there is one.
    LeaveRoom,
    /// A person touched the board, or typed a move.
    Touch(Touch),
    /// These are the player's preferences from now on.
    Prefer(Preferences),
    /// What came of a save.
    Saved(Result<(), StorageFault>),
    /// Go back to the last decision a person made. In a room, ask the others for that.
    Undo,
    /// Go forward again to the next such decision.
    Redo,
    /// Show a good move for the person whose turn it is.
    Hint,
    /// The answer to the warning that a hint or an undo makes the game unrated.
    TakeHelp(bool),
    /// Lose a ladder game now.
    GiveUp,
    /// Go on with a ladder game as an ordinary one.
    LeaveLadder,
    /// Go on for places after the first win. In a room, ask the others for that.
    PlayOn,
    /// End a game that a wall or a sealed hole has stopped, as the turn limit would.
    EndEarly,
    /// Let the loser of a game for two bring their marbles in alone.
    RunOut,
    /// Show the board after this many moves, and change nothing. With them all, it shows the game in play again.
    LookAt(usize),
    /// The board came into view, or went out of it. Outside rooms, computers wait while nobody can watch.
    InView(bool),
    /// Stop the computers.
    Pause,
    /// Let the computers go on, after a pause or a failure.
    Resume,
    /// What came of a question to the engine.
    Answer {
        /// The question's id.
        id: u32,
        /// The move as text, or why there is none.
        reply: Result<String, EngineError>,
    },
}
