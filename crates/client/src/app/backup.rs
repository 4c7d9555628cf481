//! Writes all that is stored to one file, and merges such a file into what is stored.

use sternhalma_protocol::{RoomId, Secret};

use super::{
    device::Device,
    library, room_key, room_slot,
    storage::{
        self, GAME_PREFIX, GameId, IDENTITY_KEY, LADDER_KEY, LANGUAGE_KEY, PROGRESS_KEY, SEAT_PREFIX, SETTINGS_KEY,
    },
};
use crate::{
    formats::{Backup, BackupError, LadderLog, Progress, Save, Settings, Shared, StorageFault, Stored, Unreadable},
    room::{Identity, RoomCopy, StoredDrafts},
};

/// What a file has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub(crate) games: usize,
    pub(crate) rooms: usize,
    /// Rooms in which the file and this device have different seats. The device has kept its own.
    pub(crate) other_seats: usize,
    pub(crate) has_changed: bool,
}

/// The file's text, with `warning` in it. What cannot be read is left out, and has its own download.
pub fn export(device: &dyn Device, warning: String) -> String {
    let mut stored = Vec::new();
    for key in device.storage().keys() {
        if let Some(text) = device.storage().read(&key).filter(|text| check(&key, text).is_ok()) {
            stored.push((key, text));
        }
    }
    Backup::new(warning, stored).to_json()
}

/// All of it, or nothing.
pub(super) fn import(text: &str, device: &dyn Device) -> Result<Merged, BackupError> {
    let file = Backup::read(text)?;
    file.stored.iter().try_for_each(|(key, text)| check(key, text)).map_err(BackupError::Unreadable)?;
    let saves = device.storage().keys().into_iter().filter(|key| key.starts_with(GAME_PREFIX));
    let own_games = saves.filter_map(|key| storage::load(device, &key)).collect();
    let mut merge = Merge { file: &file, device, own_games, merged: Merged::default(), replaced: Vec::new() };
    match merge.all() {
        Ok(()) => Ok(Merged { has_changed: !merge.replaced.is_empty(), ..merge.merged }),
        Err(fault) => {
            merge.roll_back();
            Err(BackupError::Storage(fault))
        }
    }
}

fn check(key: &str, text: &str) -> Result<(), Unreadable> {
    match key {
        LANGUAGE_KEY if text.len() <= 35 => Ok(()),
        _ => library::check(key, text),
    }
}

struct Merge<'a> {
    file: &'a Backup,
    device: &'a dyn Device,
    own_games: Vec<Save>,
    merged: Merged,
    /// Each key that has been written, with what it held before.
    replaced: Vec<(String, Option<String>)>,
}

impl Merge<'_> {
    fn all(&mut self) -> Result<(), StorageFault> {
        self.combine(SETTINGS_KEY, Settings::fill_from)?;
        self.combine(PROGRESS_KEY, |own: &mut Progress, other| *own = other.rebased(&Progress::default(), own))?;
        self.combine(LADDER_KEY, |own: &mut LadderLog, other| own.merge(&other))?;
        let own_rooms = room_slot::copies(self.device);
        for (key, text) in &self.file.stored {
            match GameId::from_key(key) {
                // This device still has the room that it comes from.
                Some(id @ GameId::Local(_))
                    if own_rooms.iter().any(|(room, copy)| !copy.in_progress && room_slot::retired(*room) == id) => {}
                Some(GameId::Local(_)) => self.game(key, text)?,
                Some(GameId::Room(room)) => self.room(room)?,
                None => {}
            }
        }
        // Last, as the rooms go by the keys that this device had.
        for (key, text) in &self.file.stored {
            let room = key.strip_prefix(SEAT_PREFIX).and_then(|room| room.parse().ok());
            let is_unlisted_seat =
                room.is_some_and(|room| self.device.storage().read(&GameId::Room(room).key()).is_none());
            if (is_unlisted_seat || key == IDENTITY_KEY || key == LANGUAGE_KEY)
                && self.device.storage().read(key).is_none()
            {
                self.write(key, text)?;
            }
        }
        Ok(())
    }

    fn combine<T: Stored + Default + Clone + PartialEq>(
        &mut self,
        key: &str,
        add: fn(&mut T, T),
    ) -> Result<(), StorageFault> {
        let own: T = storage::load(self.device, key).unwrap_or_default();
        let mut both = own.clone();
        if let Some(other) = self.in_file(key) {
            add(&mut both, other);
        }
        if both == own { Ok(()) } else { self.store(key, &both) }
    }

    /// The one that has gone further stands for both. Two that have gone different ways are both kept.
    fn game(&mut self, key: &str, text: &str) -> Result<(), StorageFault> {
        let Ok(save) = Save::from_json(text) else { return Ok(()) };
        if self.own_games.iter().any(|own| own.played_at == save.played_at && own.holds_same_game(&save)) {
            return Ok(());
        }
        for key in [key.to_owned(), format!("{key}-{:x}", save.played_at)] {
            let is_free = match self.device.storage().read(&key).map(|own| Save::from_json(&own)) {
                Some(Ok(own)) if own.supersedes(&save) => return Ok(()),
                Some(own) => own.is_ok_and(|own| save.supersedes(&own)),
                None => true,
            };
            if is_free {
                self.merged.games += 1;
                return self.write(&key, text);
            }
        }
        self.merged.games += 1;
        self.write(&GameId::fresh(self.device).key(), text)
    }

    fn room(&mut self, room: RoomId) -> Result<(), StorageFault> {
        let (key, seat_key, drafts_key) =
            (GameId::Room(room).key(), room_key::seat_key(room), room_slot::drafts_key(room));
        let Some(copy) = self.in_file::<RoomCopy>(&key) else { return Ok(()) };
        let own: Option<RoomCopy> = storage::load(self.device, &key);
        let own_seat = own.as_ref().and_then(RoomCopy::seated_as);
        let is_new_seat = own_seat.is_none() && copy.seated_as().is_some();
        self.merged.other_seats += usize::from(own_seat.zip(copy.seated_as()).is_some_and(|(own, other)| own != other));

        let secret: Option<Secret> =
            self.in_file(&seat_key).or_else(|| self.in_file(IDENTITY_KEY)).map(|key: Identity| key.secret);
        if let Some(secret) =
            secret.filter(|&secret| is_new_seat && room_key::stored_secret(room, self.device) != Some(secret))
        {
            self.store(&seat_key, &Identity::new(secret))?;
        }
        if let Some(drafts) = self.in_file::<StoredDrafts>(&drafts_key).filter(|_| is_new_seat && own.is_none()) {
            self.store(&drafts_key, &drafts)?;
        }
        let both = match own.clone() {
            Some(own) => {
                let (longer, seated) =
                    (if copy.goes_beyond(&own) { &copy } else { &own }, if is_new_seat { &copy } else { &own });
                longer.clone().seen_as(seated)
            }
            // It may have been put among the finished games here.
            None if self.device.storage().read(&room_slot::retired(room).key()).is_some() && !copy.in_progress => {
                return Ok(());
            }
            None => copy,
        };
        if own.as_ref() == Some(&both) {
            return Ok(());
        }
        self.merged.rooms += 1;
        self.store(&key, &both)
    }

    fn in_file<T: Stored>(&self, key: &str) -> Option<T> {
        T::from_json(&self.file.stored.iter().find(|(name, _)| name == key)?.1).ok()
    }

    fn store(&mut self, key: &str, value: &impl Stored) -> Result<(), StorageFault> {
        self.replaced.push((key.to_owned(), self.device.storage().read(key)));
        storage::store(self.device, key, value)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageFault> {
        self.replaced.push((key.to_owned(), self.device.storage().read(key)));
        self.device.storage().write(key, text)
    }

    /// Backwards, so that each text has the room that it had.
    fn roll_back(self) {
        for (key, before) in self.replaced.into_iter().rev() {
            match before {
                Some(text) => drop(self.device.storage().write(&key, &text)),
                None => self.device.storage().remove(&key),
            }
        }
    }
}
