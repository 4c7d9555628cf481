//! Follows the rooms that are not open, so that the page knows which of them wait for the player.

use sternhalma_protocol::{PushAddress, RoomId};

use super::{
    command::{Command, Context},
    room_key,
    room_slot::{self, RoomSlot},
};
use crate::{
    formats::DAY_MS,
    room::{self, Effect, Room},
};

/// Each takes a socket.
const MOST_ROOMS: usize = 20;
/// A finished room is followed this long, for a rematch.
const AFTER_THE_END_MS: u64 = 3 * DAY_MS;

#[derive(Clone, Debug, Default)]
pub struct Lookout {
    rooms: Vec<(RoomSlot, Room)>,
    /// The room that was open at the last survey. Nothing when another survey is due.
    surveyed_beside: Option<Option<RoomId>>,
}

impl Lookout {
    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().map(|(_, room)| room)
    }

    /// What is stored may have changed.
    pub const fn survey_again(&mut self) {
        self.surveyed_beside = None;
    }

    /// Follows the latest rooms in which this device has a seat, apart from the `open` one.
    pub fn survey(&mut self, open: Option<RoomId>, is_visible: bool, cx: &mut Context) {
        if self.surveyed_beside.replace(open) == Some(open) {
            return;
        }
        let mut copies = room_slot::copies(cx.device);
        copies.retain(|(id, copy)| {
            let is_alive = copy.in_progress || copy.played_at + AFTER_THE_END_MS > cx.device.now_ms();
            Some(*id) != open && is_alive && copy.seated_as().is_some()
        });
        copies.truncate(MOST_ROOMS);
        self.rooms.retain(|(_, room)| {
            let is_kept = copies.iter().any(|(id, copy)| *id == room.id() && copy.seated_as() == room.replica.you());
            cx.commands.extend((!is_kept).then_some(Command::Follow(room.id(), None)));
            is_kept
        });
        for (id, copy) in copies {
            if self.rooms().all(|room| room.id() != id)
                && let Some(secret) = room_key::stored_secret(id, cx.device)
            {
                self.rooms.push((RoomSlot::default(), Room::resume(id, Some(copy), Vec::new())));
                cx.commands.push(Command::Follow(id, Some(secret)));
                self.send(id, room::Input::Visible(is_visible), cx);
            }
        }
    }

    pub fn send(&mut self, id: RoomId, input: room::Input, cx: &mut Context) {
        let Some((slot, room)) = self.rooms.iter_mut().find(|(_, room)| room.id() == id) else { return };
        room.update(room::Input::Time(cx.device.now_ms()));
        room.update(input);
        for effect in room.take_effects() {
            match effect {
                // The relay still has what cannot be stored here, and an open room says what is wrong.
                Effect::Save => drop(slot.store_log(room, cx.device)),
                Effect::Send(message) => cx.commands.push(Command::SendToFollowed(id, message)),
                Effect::Reconnect => cx.commands.push(Command::Follow(id, room_key::stored_secret(id, cx.device))),
                Effect::Alert(notice) => cx.alert(id, notice),
            }
        }
        // Nothing more can come of it until the player has opened it.
        if room.replica.fork().is_some() {
            cx.commands.push(Command::Follow(id, None));
        }
    }

    pub fn set_visible(&mut self, is_visible: bool, cx: &mut Context) {
        for id in Vec::from_iter(self.rooms().map(Room::id)) {
            self.send(id, room::Input::Visible(is_visible), cx);
        }
    }

    pub fn subscribe(&mut self, address: &PushAddress, cx: &mut Context) {
        for id in Vec::from_iter(self.rooms().filter(|room| room.lacks_push_address()).map(Room::id)) {
            self.send(id, room::Input::PushTo(address.clone()), cx);
        }
    }
}
