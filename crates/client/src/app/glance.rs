use sternhalma_protocol::RoomId;

use crate::{
    formats::MINUTE_MS,
    room::{Need, Room},
};

/// How a room stands, beyond what its stored copy says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glance {
    pub room: RoomId,
    /// Whether the copy is known to be the relay's log.
    pub is_fresh: bool,
    pub is_gone: bool,
    pub need: Option<Need>,
    /// What the mover has left in a slow room, and at least 1.
    pub hours_left: Option<usize>,
    /// Of its log, so that any entry makes it another.
    length: usize,
}

impl Glance {
    pub(super) fn at(room: &Room) -> Self {
        let (is_gone, length) = (room.replica.fork().is_some_and(<[_]>::is_empty), room.replica.entries().len());
        let is_running = room.state().and_then(|state| state.clock?.deadline()).is_some() && room.pace().is_slow();
        let hours_left = room
            .time_left_ms()
            .filter(|&ms| is_running && ms > 0)
            .map(|ms| (ms.div_ceil(MINUTE_MS) / 60).max(1) as usize);
        Self { room: room.id(), is_fresh: room.is_connected(), is_gone, need: room.need(), hours_left, length }
    }
}
