use sternhalma_protocol::{RelayMessage, RoomId, Secret};

use super::{
    command::{Command, Context},
    device::Device,
    room_key::{self, Key},
    room_slot::{self, RoomSlot},
    slot::Slot,
    storage::{self, GameId},
};
use crate::{
    formats::{LinkError, Pace, link},
    game::Match,
    play::{self, Session},
    room::{self, Outage, Room, RoomCopy, State, UnusedLink},
};

/// On two cores a search would slow the frames that show the move before.
const FIRST_FRAMES_MS: u32 = 150;

/// What a tab remembers about a game beside its save, under the game's key and one of these.
const PAUSED: &str = "paused";
const BLOCKADE_NOTICE_READ: &str = "sealed-notice-read";

#[derive(Clone, Debug)]
enum SaveLocation {
    Closed,
    Local(Slot),
    Room(RoomSlot, Key),
}

/// The session, and where its game is stored from when it is opened until it is left.
#[derive(Clone, Debug)]
pub struct OpenGame {
    pub session: Session,
    location: SaveLocation,
    /// Where nothing can be stored, the seats in rooms still last as long as the page.
    secret: Option<Secret>,
    pub is_visible: bool,
    pub is_blockade_notice_read: bool,
    /// Whether the game has been saved since the address was written.
    pub has_new_address: bool,
}

impl OpenGame {
    pub fn closed(game: Match) -> Self {
        Self {
            session: Session::new(game),
            location: SaveLocation::Closed,
            secret: None,
            is_visible: true,
            is_blockade_notice_read: false,
            has_new_address: false,
        }
    }

    pub fn id(&self) -> Option<GameId> {
        match &self.location {
            SaveLocation::Closed => None,
            SaveLocation::Local(slot) => Some(slot.id.clone()),
            SaveLocation::Room(..) => self.session.room().map(|room| GameId::Room(room.id())),
        }
    }

    /// Nothing after a failed save, so that a reload trusts the address over the older stored copy.
    pub fn stored_id(&self) -> Option<GameId> {
        self.id().filter(|id| matches!(id, GameId::Room(_)) || self.session.storage_fault().is_none())
    }

    pub fn link(&self) -> String {
        match (self.session.room(), &self.location) {
            (Some(room), SaveLocation::Room(_, Key::Offered(key))) => link::seat(room.id(), *key),
            (Some(room), _) => link::room(room.id()),
            (None, _) => link::game(self.session.kept_game()),
        }
    }

    /// Whether closing it would lose moves.
    pub fn is_at_stake(&self) -> bool {
        self.id().is_some() && self.session.storage_fault().is_some() && self.session.is_in_progress()
    }

    pub fn send(&mut self, input: play::Input, cx: &mut Context) {
        if matches!(input, play::Input::Pause | play::Input::Resume) && self.session.allows(&input) {
            self.set_mark(PAUSED, input == play::Input::Pause, cx);
        }
        if matches!(input, play::Input::Room(room::Input::Heard(RelayMessage::Times { .. }))) {
            self.send(play::Input::Room(room::Input::Time(cx.device.now_ms())), cx);
        }
        for command in self.session.update(input) {
            match command {
                play::Command::Branch => self.location = SaveLocation::Local(Slot::branch(cx.device)),
                play::Command::Save => self.save(cx),
                play::Command::Send(message) => cx.commands.push(Command::Send(message)),
                play::Command::Reconnect => self.reconnect(cx),
                play::Command::Alert(notice) => {
                    if let Some(room) = self.session.room() {
                        cx.alert(room.id(), notice);
                    }
                }
                play::Command::Think { id, position, level, after_hops, delay_ms } => {
                    // The computer thinks while the move before is still hopping.
                    let pause = cx.speed.pause_ms(after_hops);
                    let (ask_after_ms, answer_after_ms) =
                        (delay_ms + (pause / 3).min(FIRST_FRAMES_MS), delay_ms + pause);
                    cx.commands.push(Command::Think { id, position, level, ask_after_ms, answer_after_ms });
                }
            }
        }
        // It is said once in a game, and a room keeps its key for the next one.
        if self.is_blockade_notice_read && self.session.game().is_over() {
            self.set_blockade_notice_read(false, cx);
        }
    }

    pub fn open(&mut self, slot: Slot, game: Match, cx: &mut Context) {
        // Coming back to the very same game leaves it as it was.
        if self.stored_id().as_ref() == Some(&slot.id) && *self.session.game() == game {
            return;
        }
        self.leave_room(cx);
        self.location = SaveLocation::Local(slot);
        self.is_blockade_notice_read = self.has_mark(BLOCKADE_NOTICE_READ, cx);
        self.send(play::Input::Open(Box::new(game)), cx);
        if self.has_mark(PAUSED, cx) {
            self.send(play::Input::Pause, cx);
        }
    }

    pub fn create_room(&mut self, game: &Match, pace: Pace, cx: &mut Context) -> Result<(), LinkError> {
        let id = RoomId::from_bytes(cx.device.random_bytes().ok_or(LinkError::NoRandomness)?);
        self.connect(RoomSlot::default(), Room::create(id, game, pace), None, cx)
    }

    pub fn enter_room(&mut self, id: RoomId, cx: &mut Context) -> Result<(), LinkError> {
        if self.id() == Some(GameId::Room(id)) {
            return Ok(());
        }
        self.enter_with(id, None, None, cx)
    }

    /// A device that has a seat in the room already keeps that one.
    pub fn enter_seat(&mut self, id: RoomId, key: Secret, cx: &mut Context) -> Result<(), LinkError> {
        let copy: Option<RoomCopy> = storage::load(cx.device, &GameId::Room(id).key());
        let has_seat = copy.is_some_and(|copy| copy.seated_as().is_some());
        let is_another = has_seat && room_key::stored_secret(id, cx.device) != Some(key);
        self.enter_with(id, (!has_seat).then_some(Key::Offered(key)), is_another.then_some(UnusedLink::HasSeat), cx)
    }

    /// Keeps a key from elsewhere while it opens a seat, and no longer.
    pub fn review_key(&mut self, cx: &mut Context) {
        let (SaveLocation::Room(_, key), Some(room)) = (&mut self.location, self.session.room()) else { return };
        let (id, state) = (room.id(), room.state().filter(|_| room.is_connected()));
        let unused_link = match (*key, state.map(State::has_rights)) {
            (Key::Offered(secret), Some(true)) => {
                *key = Key::Seat(secret);
                // The save says what is wrong.
                let _ = key.store(id, cx.device);
                self.has_new_address = true;
                return self.save(cx);
            }
            (Key::Offered(_), Some(false)) => Some(UnusedLink::OpensNoSeat),
            (Key::Seat(_), Some(false)) => None,
            _ if key.is_superseded(id, cx.device) => None,
            _ => return,
        };
        key.forget(id, cx.device);
        // With no randomness for a secret of its own, the page goes on as it is.
        self.has_new_address = self.enter_with(id, None, unused_link, cx).is_ok();
    }

    fn enter_with(
        &mut self,
        id: RoomId,
        key: Option<Key>,
        unused_link: Option<UnusedLink>,
        cx: &mut Context,
    ) -> Result<(), LinkError> {
        let (slot, mut room) = RoomSlot::load(id, cx.device);
        room.unused_link = unused_link;
        self.connect(slot, room, key, cx)
    }

    pub fn close(&mut self, cx: &mut Context) {
        self.leave_room(cx);
        self.location = SaveLocation::Closed;
        self.send(play::Input::Saved(Ok(())), cx);
    }

    pub fn reconnect(&mut self, cx: &mut Context) {
        self.send(play::Input::Room(room::Input::Lost(Outage::Connecting)), cx);
        cx.commands.push(Command::Reconnect);
    }

    pub fn save(&mut self, cx: &mut Context) {
        let result = match (&mut self.location, self.session.room()) {
            // The stored copy is that of whoever the stored key stands for.
            (SaveLocation::Room(_, Key::Offered(_)), _) => Ok(()),
            (SaveLocation::Room(_, key), Some(room)) if key.is_superseded(room.id(), cx.device) => Ok(()),
            (SaveLocation::Room(slot, key), Some(room)) => {
                key.store(room.id(), cx.device).and(slot.store(room, cx.device))
            }
            (SaveLocation::Local(slot), _) => {
                self.has_new_address = true;
                slot.store(self.session.kept_game(), cx.device)
            }
            _ => Ok(()),
        };
        if result.err() != self.session.storage_fault() {
            self.send(play::Input::Saved(result), cx);
        }
    }

    pub fn is_overwritten(&self, device: &dyn Device) -> bool {
        matches!(&self.location, SaveLocation::Local(slot) if slot.is_overwritten(device))
    }

    /// The player may have made room since a save failed, and another tab may have written over one that worked.
    pub fn save_if_lost(&mut self, cx: &mut Context) {
        if self.is_overwritten(cx.device) || self.session.storage_fault().is_some() {
            self.save(cx);
        }
    }

    pub fn set_blockade_notice_read(&mut self, is_read: bool, cx: &Context) {
        self.is_blockade_notice_read = is_read;
        self.set_mark(BLOCKADE_NOTICE_READ, is_read, cx);
    }

    fn connect(&mut self, slot: RoomSlot, room: Room, key: Option<Key>, cx: &mut Context) -> Result<(), LinkError> {
        let fresh = || self.secret.or_else(|| cx.device.random_bytes().map(Secret::from_bytes)).map(Key::Device);
        let key = key.or_else(|| Key::load(room.id(), cx.device)).or_else(fresh).ok_or(LinkError::NoRandomness)?;
        let saved = key.store(room.id(), cx.device);
        self.leave_room(cx);
        if let Key::Device(secret) = key {
            self.secret = Some(secret);
        }
        self.location = SaveLocation::Room(slot, key);
        self.is_blockade_notice_read = false;
        cx.commands.push(Command::Connect(room.id(), key.secret()));
        self.send(play::Input::Enter(Box::new(room)), cx);
        self.send(play::Input::Saved(saved), cx);
        self.send(play::Input::Room(room::Input::Visible(self.is_visible)), cx);
        self.is_blockade_notice_read = self.has_mark(BLOCKADE_NOTICE_READ, cx);
        Ok(())
    }

    fn leave_room(&mut self, cx: &mut Context) {
        let Some(room) = self.session.room() else { return };
        // A room that never opened leaves nothing behind.
        if room.confirmed().is_none() {
            room_slot::forget_drafts(room.id(), cx.device);
        }
        self.location = SaveLocation::Closed;
        cx.commands.push(Command::Disconnect);
        self.send(play::Input::LeaveRoom, cx);
    }

    fn has_mark(&self, mark: &str, cx: &Context) -> bool {
        self.id().is_some_and(|id| cx.device.tab_storage().read(&format!("{}.{mark}", id.key())).is_some())
    }

    fn set_mark(&self, mark: &str, is_set: bool, cx: &Context) {
        let Some(key) = self.id().map(|id| format!("{}.{mark}", id.key())) else { return };
        if is_set {
            // Without it a reload forgets the mark, and no more.
            let _ = cx.device.tab_storage().write(&key, "yes");
        } else {
            cx.device.tab_storage().remove(&key);
        }
    }
}
