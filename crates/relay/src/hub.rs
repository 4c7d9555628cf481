//! What every socket shares: the rooms that are in use, the store and the limits.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sternhalma_protocol::RoomId;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    admission::{RoomRateLimiter, SocketCounter},
    codes::CodeFinder,
    metrics::Metrics,
    options::Limits,
    push::Push,
    room::Room,
    store::{Change, Store},
    subscription::Services,
};

const MAX_SWEEP_INTERVAL: Duration = Duration::from_secs(600);
/// After a crash, the players get back the time since it was last stored.
const STORE_TIME_EVERY: Duration = Duration::from_secs(60);

pub struct Hub {
    pub store: Store,
    pub limits: Limits,
    pub metrics: Arc<Metrics>,
    /// Sockets that have not said hello yet.
    pub pending_sockets: SocketCounter,
    /// Sockets that have.
    pub joined_sockets: SocketCounter,
    pub room_limiter: RoomRateLimiter,
    pub code_finder: CodeFinder,
    pub push: Option<Arc<Push>>,
    pub stopping: CancellationToken,
    pub sockets: TaskTracker,
    /// Each room with how many guards it has.
    rooms: Mutex<HashMap<RoomId, (Arc<Room>, usize)>>,
}

/// Keeps a room in memory, and safe from expiry.
pub struct RoomGuard<'a> {
    hub: &'a Hub,
    pub room: Arc<Room>,
}

impl Hub {
    pub fn new(store: Store, limits: Limits, push: Option<Arc<Push>>, metrics: Arc<Metrics>) -> Self {
        Self {
            room_limiter: RoomRateLimiter::per_hour(limits.rooms_per_hour),
            code_finder: CodeFinder::new(),
            push,
            store,
            limits,
            metrics,
            pending_sockets: SocketCounter::default(),
            joined_sockets: SocketCounter::default(),
            stopping: CancellationToken::new(),
            sockets: TaskTracker::new(),
            rooms: Mutex::default(),
        }
    }

    pub const fn services(&self) -> Services<'_> {
        Services {
            store: &self.store,
            limits: &self.limits,
            room_limiter: &self.room_limiter,
            push: self.push.as_ref(),
        }
    }

    pub fn hold(&self, id: RoomId) -> RoomGuard<'_> {
        let mut rooms = self.rooms.lock();
        let (room, guards) = rooms.entry(id).or_insert_with(|| (Arc::new(Room::new(id)), 0));
        *guards += 1;
        let room = Arc::clone(room);
        self.metrics.live_rooms.set(rooms.len() as i64);
        RoomGuard { hub: self, room }
    }

    /// Removes old rooms, now and for as long as the relay runs.
    pub async fn sweep_forever(self: Arc<Self>) {
        loop {
            self.room_limiter.forget_idle_addresses();
            if let Some(push) = &self.push {
                push.forget_idle_players();
            }
            while self.expire_some().await.is_some_and(|count| count > 0) {}
            tokio::time::sleep((self.limits.keep / 4).min(MAX_SWEEP_INTERVAL)).await;
        }
    }

    pub async fn store_time_forever(self: Arc<Self>) {
        loop {
            tokio::time::sleep(STORE_TIME_EVERY).await;
            let _ = self.store.write(Change::Time).await;
        }
    }

    /// The job is queued under the lock, and the store works in order. So whoever is joining either holds the room
    /// already and it is spared, or reads it after it has gone.
    fn expire_some(&self) -> impl Future<Output = Option<usize>> {
        let rooms = self.rooms.lock();
        self.store.expire(self.limits.keep, rooms.keys().copied().collect())
    }
}

impl Drop for RoomGuard<'_> {
    fn drop(&mut self) {
        let mut rooms = self.hub.rooms.lock();
        match rooms.get_mut(&self.room.id) {
            Some((_, guards)) if *guards > 1 => *guards -= 1,
            _ => {
                rooms.remove(&self.room.id);
            }
        }
        self.hub.metrics.live_rooms.set(rooms.len() as i64);
    }
}
