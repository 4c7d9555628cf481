use sternhalma_ai::Strength;
use sternhalma_protocol::{ClientMessage, Notice};
use sternhalma_rules::Position;

/// What must be done for a session after an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Find a move, and send it back as an answer.
    Think {
        /// Never repeats, so that a late answer can be told from a fresh one.
        id: u32,
        /// Where the move is to be made.
        position: Box<Position>,
        /// How well the engine plays.
        level: Strength,
        /// How many hops of the move before are to be seen first.
        after_hops: usize,
        /// How long to wait before starting, since another device should get there first.
        delay_ms: u32,
    },
    /// Store the game apart from now on. It has branched off a finished one, which stays as it is.
    Branch,
    /// Store the game, or the room.
    Save,
    /// Send this to the relay.
    Send(ClientMessage),
    /// Drop the socket, and open another.
    Reconnect,
    /// Tell the player, who is not looking, of this in the room.
    Alert(Notice),
}
