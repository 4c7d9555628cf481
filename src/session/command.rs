use sternhalma_ai::Level;
use sternhalma_protocol::ClientMessage;
use sternhalma_rules::Position;

/// What the browser must do after an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Find a computer's move, and send it back as [`Input::Answer`](super::Input::Answer).
    Think {
        /// Never repeats, so that a late answer can be told from a fresh one.
        id: u32,
        /// Where the computer is to move.
        position: Box<Position>,
        /// How well it plays.
        level: Level,
        /// How many hops of the move before are to be seen first.
        after_hops: usize,
        /// How long to wait before starting, since another device should get there first.
        delay_ms: u32,
    },
    /// Store the game, or the room.
    Save,
    /// Send this to the relay.
    Send(ClientMessage),
    /// Drop the socket, and open another.
    Reconnect,
}
