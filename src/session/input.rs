use sternhalma_rules::Hole;

use super::{Preferences, Room, RoomInput, StorageFault, Table};

/// What a person did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Everything that can happen to a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Put another game on the table.
    Open(Box<Table>),
    /// Go into a room, whose game is then the one on the table.
    Enter(Box<Room>),
    /// Something happened to the room.
    Room(RoomInput),
    /// Go out of the room, if there is one.
    LeaveRoom,
    /// A person touched the board.
    Board(Gesture),
    /// A person typed a move.
    Typed(String),
    /// These are the player's preferences from now on.
    Prefer(Preferences),
    /// What came of a [`Command::Save`](super::Command::Save).
    Saved(Result<(), StorageFault>),
    /// Go back to the last decision a person made. In a room, ask the others for that.
    Undo,
    /// Go forward again to the next such decision.
    Redo,
    /// Show a good move for the person whose turn it is.
    Hint,
    /// Go on for places after the first win. In a room, ask the others for that.
    PlayOn,
    /// The board came into view, or went out of it. Outside rooms, computers wait while nobody can watch.
    InView(bool),
    /// Stop the computers.
    Pause,
    /// Let the computers go on, after a pause or a failure.
    Resume,
    /// What came of a [`Command::Think`](super::Command::Think).
    Answer {
        /// The question's id.
        id: u32,
        /// The move as text, or why there is none.
        reply: Result<String, String>,
    },
}
