use sternhalma_protocol::RoomId;

use crate::room::{Need, Room};

/// How a room stands, beyond what its stored copy says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glance {
    pub room: RoomId,
    /// Whether the copy is known to be the relay's log.
    pub is_fresh: bool,
    pub is_gone: bool,
    pub need: Option<Need>,
    /// Of its log, so that any entry makes it another.
    length: usize,
}

impl Glance {
    pub(super) fn at(room: &Room) -> Self {
        let (is_gone, length) = (room.replica.fork().is_some_and(<[_]>::is_empty), room.replica.entries().len());
        Self { room: room.id(), is_fresh: room.is_connected(), is_gone, need: room.need(), length }
    }
}
