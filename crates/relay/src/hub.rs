//! What every socket shares: the rooms that are in use, the store and the limits.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sternhalma_protocol::RoomId;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    admission::{Census, RoomAllowance},
    metrics::Metrics,
    options::Limits,
    room::Room,
    store::Store,
};

const LONGEST_BETWEEN_SWEEPS: Duration = Duration::from_secs(600);

pub struct Hub {
    pub store: Store,
    pub limits: Limits,
    pub metrics: Arc<Metrics>,
    /// Sockets that have not said hello yet.
    pub strangers: Census,
    /// Sockets that have.
    pub visitors: Census,
    pub room_allowance: RoomAllowance,
    pub stopping: CancellationToken,
    pub sockets: TaskTracker,
    /// Each room with how many holds there are on it.
    rooms: Mutex<HashMap<RoomId, (Arc<Room>, usize)>>,
}

/// Keeps a room in memory, and safe from expiry.
pub struct Hold<'a> {
    hub: &'a Hub,
    pub room: Arc<Room>,
}

impl Hub {
    pub fn new(store: Store, limits: Limits, metrics: Arc<Metrics>) -> Self {
        Self {
            room_allowance: RoomAllowance::per_hour(limits.rooms_per_hour),
            store,
            limits,
            metrics,
            strangers: Census::default(),
            visitors: Census::default(),
            stopping: CancellationToken::new(),
            sockets: TaskTracker::new(),
            rooms: Mutex::default(),
        }
    }

    pub fn hold(&self, id: RoomId) -> Hold<'_> {
        let mut rooms = self.rooms.lock();
        let (room, holds) = rooms.entry(id).or_insert_with(|| (Arc::new(Room::new(id)), 0));
        *holds += 1;
        let room = Arc::clone(room);
        self.metrics.live_rooms.set(rooms.len() as i64);
        Hold { hub: self, room }
    }

    /// Removes old rooms, now and for as long as the relay runs.
    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            self.room_allowance.forget_idle_addresses();
            while self.expire_some().await.is_some_and(|count| count > 0) {}
            tokio::time::sleep((self.limits.keep / 4).min(LONGEST_BETWEEN_SWEEPS)).await;
        }
    }

    /// The job is queued under the lock, and the store works in order. So whoever is joining either holds the room
    /// already and it is spared, or reads it after it has gone.
    fn expire_some(&self) -> impl Future<Output = Option<usize>> {
        let rooms = self.rooms.lock();
        self.store.expire(self.limits.keep, rooms.keys().copied().collect())
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        let mut rooms = self.hub.rooms.lock();
        match rooms.get_mut(&self.room.id) {
            Some((_, holds)) if *holds > 1 => *holds -= 1,
            _ => _ = rooms.remove(&self.room.id),
        }
        self.hub.metrics.live_rooms.set(rooms.len() as i64);
    }
}
