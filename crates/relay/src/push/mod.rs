//! Web Push, for players whose page is closed. Nothing here is waited for by a move.

mod key;
mod lane;
mod service;

use std::{num::NonZeroU32, path::Path, sync::Arc};

use anyhow::Result;
use axum::http::Uri;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use sternhalma_protocol::{Author, Notice, PushAddress, RoomId};
use tokio::sync::mpsc;

use self::lane::{Courier, Letter, Recipient};
pub use self::service::Service;
use crate::{metrics::Metrics, options::PushOptions, store::Store};

/// To one player in one room.
const NOTICES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(6).expect("not zero");

pub struct Push {
    pub public_key: String,
    /// Each service has its own queue, so that a slow one holds up no other.
    lanes: Vec<(Service, mpsc::Sender<Letter>)>,
    limiter: DefaultKeyedRateLimiter<Author>,
    store: Store,
    metrics: Arc<Metrics>,
}

impl Push {
    /// Nothing unless the host has asked for it.
    pub fn start(options: PushOptions, db: &Path, store: &Store, metrics: &Arc<Metrics>) -> Result<Option<Arc<Self>>> {
        let Some(contact) = options.web_push else { return Ok(None) };
        let key = key::read_or_create(&options.push_key.unwrap_or_else(|| db.with_file_name("push.key")))?;
        let public_key = key::public_half(&key);
        let courier = Arc::new(Courier::new(key, contact, store.clone(), Arc::clone(metrics)));
        let services = Service::of_browsers().chain(options.push_service);
        let lanes = services.map(|service| (service, Arc::clone(&courier).open_lane())).collect();
        let limiter = RateLimiter::keyed(Quota::per_minute(NOTICES_PER_MINUTE));
        Ok(Some(Arc::new(Self { public_key, lanes, limiter, store: store.clone(), metrics: Arc::clone(metrics) })))
    }

    /// Whether the address is well formed, and at a service that may be sent to.
    pub fn accepts(&self, address: &PushAddress) -> bool {
        Recipient::read(address).is_some_and(|recipient| self.lane_to(&recipient.endpoint).is_some())
    }

    /// Returns at once. A notice over a limit is dropped.
    pub fn wake(self: &Arc<Self>, room: RoomId, author: Author, notice: Notice) {
        if self.limiter.check_key(&author).is_err() {
            return self.metrics.count_push("dropped");
        }
        let (push, addresses) =
            (Arc::clone(self), self.store.read(move |database| database.push_addresses(room, author)));
        tokio::spawn(async move {
            for address in addresses.await.unwrap_or_default() {
                let lane = address.endpoint.parse().ok().and_then(|endpoint| push.lane_to(&endpoint));
                if lane.is_none_or(|lane| lane.try_send(Letter { room, notice, address }).is_err()) {
                    push.metrics.count_push("dropped");
                }
            }
        });
    }

    pub fn forget_idle_players(&self) {
        self.limiter.retain_recent();
    }

    fn lane_to(&self, endpoint: &Uri) -> Option<&mpsc::Sender<Letter>> {
        self.lanes.iter().find(|(service, _)| service.has(endpoint)).map(|(_, lane)| lane)
    }
}
