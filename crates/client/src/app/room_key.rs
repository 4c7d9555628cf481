//! What proves who this device is in a room.

use sternhalma_protocol::{RoomId, Secret};

use super::{
    device::Device,
    storage::{self, IDENTITY_KEY, SEAT_PREFIX},
};
use crate::{formats::StorageFault, room::Identity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Its own secret, for every room.
    Device(Secret),
    /// One for this room alone, from another device.
    Seat(Secret),
    /// The same from a link, until the relay shows that it opens a seat. Only then may it replace another.
    Offered(Secret),
}

impl Key {
    pub fn load(room: RoomId, device: &dyn Device) -> Option<Self> {
        let read = |key: &str| storage::load(device, key).map(|identity: Identity| identity.secret);
        read(&seat_key(room)).map(Self::Seat).or_else(|| read(IDENTITY_KEY).map(Self::Device))
    }

    pub const fn secret(self) -> Secret {
        let (Self::Device(secret) | Self::Seat(secret) | Self::Offered(secret)) = self;
        secret
    }

    /// The device's own secret is stored before anything can use it, and is never replaced.
    pub fn store(self, room: RoomId, device: &dyn Device) -> Result<(), StorageFault> {
        let key = match self {
            Self::Device(_) if storage::load::<Identity>(device, IDENTITY_KEY).is_none() => IDENTITY_KEY.to_owned(),
            Self::Seat(_) if Self::load(room, device) != Some(self) => seat_key(room),
            _ => return Ok(()),
        };
        storage::store(device, &key, &Identity::new(self.secret()))
    }

    pub fn forget(self, room: RoomId, device: &dyn Device) {
        if matches!(self, Self::Seat(_)) && Self::load(room, device) == Some(self) {
            device.storage().remove(&seat_key(room));
        }
    }

    /// Whether another tab has since brought a seat to this device.
    pub fn is_superseded(self, room: RoomId, device: &dyn Device) -> bool {
        !matches!(self, Self::Offered(_))
            && Self::load(room, device).is_some_and(|stored| matches!(stored, Self::Seat(_)) && stored != self)
    }
}

pub fn stored_secret(room: RoomId, device: &dyn Device) -> Option<Secret> {
    Key::load(room, device).map(Key::secret)
}

pub fn seat_key(room: RoomId) -> String {
    format!("{SEAT_PREFIX}{room}")
}
