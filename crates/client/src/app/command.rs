use sternhalma_ai::Strength;
use sternhalma_protocol::{ClientMessage, Notice, RoomCode, RoomId, Secret};
use sternhalma_rules::Position;

use super::{
    device::Device,
    history::HistoryEntry,
    input::{Destination, Input},
};
use crate::{
    formats::{Settings, Speed},
    learn::{AnalysisRequest, SearchRequest},
};

/// What the browser must do after an input. It is exhaustive, so that the page cannot overlook a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Have the engine find a move, and send it back as an answer.
    Think {
        /// Comes back with the answer.
        id: u32,
        /// Where the move is to be made.
        position: Box<Position>,
        /// How well the engine plays.
        level: Strength,
        /// How long to wait before asking.
        ask_after_ms: u32,
        /// How long from now to hold the answer back, so that moves are seen one at a time.
        answer_after_ms: u32,
    },
    /// Have the review's engine weigh this move, in place of any other, or else end it.
    Analyse(Option<Box<AnalysisRequest>>),
    /// Have the same engine find the best moves, in place of any other search, or else end it.
    Search(Option<Box<SearchRequest>>),
    /// Have the game's engine weigh this last move, and send back [`Input::Forecast`].
    Forecast(Box<AnalysisRequest>),
    /// Send this input after so many milliseconds.
    Later(u32, Input),
    /// Open a socket to this room, in place of any other.
    Connect(RoomId, Secret),
    /// Send this to the relay.
    Send(ClientMessage),
    /// Drop the socket, and open another.
    Reconnect,
    /// Close the socket.
    Disconnect,
    /// Follow this room with this secret, on a socket of its own, or else stop. It reports by [`Input::Followed`].
    Follow(RoomId, Option<Secret>),
    /// Send this on that socket.
    SendToFollowed(RoomId, ClientMessage),
    /// Ask the relay for this code, in place of any other, or else stop. It reports by [`Input::Finder`].
    Find(Option<RoomCode>),
    /// Have the browser tell of this in that room.
    Notify(RoomId, Notice),
    /// Ask the browser not to clear what is stored when it is short of room.
    Persist,
    /// Add a history entry.
    Push(HistoryEntry),
    /// Rewrite the current one.
    Replace(HistoryEntry),
    /// Go back by one.
    Back,
    /// Close the dialog that is open.
    CloseDialog,
    /// Ask whether to lose a game that could not be saved, and if so send [`Input::GoAnyway`].
    ConfirmLoss(Destination),
    /// Fetch the newest version of the page.
    Reload,
}

/// What one update works with.
pub struct Context<'a> {
    pub device: &'a dyn Device,
    pub speed: Speed,
    pub notifies: bool,
    pub commands: Vec<Command>,
}

impl<'a> Context<'a> {
    pub fn new(device: &'a dyn Device, settings: &Settings) -> Self {
        Self { device, speed: settings.speed, notifies: settings.preferences.notifications, commands: Vec::new() }
    }

    pub fn alert(&mut self, room: RoomId, notice: Notice) {
        self.commands.extend(self.notifies.then_some(Command::Notify(room, notice)));
    }
}
