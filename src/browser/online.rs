//! Going into a room and out of it.

use leptos::prelude::*;
use sternhalma_protocol::{ClientMessage, RoomId, Secret};

use super::{
    App, Screen, address, random,
    room_storage::{self, RoomSlot},
    shell,
    slot::Slot,
    socket::Socket,
};
use crate::session::{Input, LinkError, Outage, Remedy, Room, RoomInput, StorageFault, Table, Wish};

/// What ties this tab to a room.
pub(super) struct Stay {
    socket: Socket,
    slot: RoomSlot,
    secret: Secret,
}

/// Unlike a seed, an id or a secret must not be guessable.
fn unguessable() -> Option<[u8; 16]> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}

impl App {
    pub fn play_online(self) {
        let table = self.settings().read_untracked().deal_online(random().into());
        self.go_to_new_room(&table);
    }

    pub fn wish(self, wish: Wish) {
        self.send(Input::Room(RoomInput::Wish(wish)));
    }

    pub fn remedy(self, remedy: Remedy) {
        let copy = self.session().read_untracked().table().clone();
        match remedy {
            Remedy::TryAgain => self.reconnect(),
            Remedy::Reload => shell::reload_newest(),
            Remedy::NewRoom => self.go_to_new_room(&copy),
            Remedy::PlayHere => self.go_to_new_game(copy.on_one_device()),
            Remedy::TakeRelaysGame => {
                // The copy that is given up stays among the unfinished games.
                let _ = Slot::fresh(&copy).store(&copy.on_one_device());
                self.send(Input::Room(RoomInput::AcceptFork));
            }
        }
    }

    /// The caller puts the room's link into the address bar.
    pub(super) fn create_room(self, table: &Table) -> Screen {
        let room = unguessable().map(|id| Room::create(RoomId::from_bytes(id), table));
        room.map_or(Screen::Broken(LinkError::NoChance), |room| self.stay_in(RoomSlot::default(), room))
    }

    pub(super) fn enter_room(self, id: RoomId) -> Screen {
        if self.room_id() == Some(id) {
            return Screen::Game;
        }
        let (slot, room) = RoomSlot::load(id);
        self.stay_in(slot, room)
    }

    pub(super) fn leave_room(self) {
        // A room that never opened leaves nothing behind.
        let unopened = self.session().read_untracked().room().filter(|room| room.confirmed().is_none()).map(Room::id);
        unopened.into_iter().for_each(room_storage::forget_drafts);
        self.stay.set_value(None);
        self.send(Input::LeaveRoom);
    }

    pub(super) fn room_id(self) -> Option<RoomId> {
        self.session().read_untracked().room().map(Room::id)
    }

    pub(super) fn store_room(self, room: &Room) -> Result<(), StorageFault> {
        let mut stay = self.stay.write_value();
        stay.as_mut().map_or(Ok(()), |stay| room_storage::secret(stay.secret).1.and(stay.slot.store(room)))
    }

    pub(super) fn tell_relay(self, message: &ClientMessage) {
        self.stay.read_value().iter().for_each(|stay| stay.socket.send(message));
    }

    pub(super) fn reconnect(self) {
        self.send(Input::Room(RoomInput::Lost(Outage::Connecting)));
        self.stay.read_value().iter().for_each(|stay| stay.socket.redial());
    }

    pub(super) fn wake_socket(self) {
        self.stay.read_value().iter().for_each(|stay| stay.socket.wake());
    }

    fn go_to_new_room(self, table: &Table) {
        let screen = self.create_room(table);
        address::push(&self.link(), None);
        self.show(screen);
    }

    fn stay_in(self, slot: RoomSlot, room: Room) -> Screen {
        // Where nothing can be stored, the seats still last as long as the page.
        let Some(fresh) = self.secret.get_value().or_else(|| unguessable().map(Secret::from_bytes)) else {
            return Screen::Broken(LinkError::NoChance);
        };
        let (secret, saved) = room_storage::secret(fresh);
        self.secret.set_value(Some(secret));
        self.slot.set_value(None);

        let socket = Socket::open(room.id(), secret, move |input| self.send(Input::Room(input)));
        self.stay.set_value(Some(Stay { socket, slot, secret }));
        self.send(Input::Enter(Box::new(room)));
        self.send(Input::Saved(saved));
        self.send(Input::Room(RoomInput::Visible(!document().hidden())));
        Screen::Game
    }
}
