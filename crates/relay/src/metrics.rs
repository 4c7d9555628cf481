//! The figures behind `/metrics`.

use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

type ByReason = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    pub sockets: Gauge,
    pub live_rooms: Gauge,
    pub stored_rooms: Gauge,
    pub entries: Counter,
    pub commit_seconds: Histogram,
    refusals: ByReason,
    closings: ByReason,
    pushes: ByReason,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            sockets: Gauge::default(),
            live_rooms: Gauge::default(),
            stored_rooms: Gauge::default(),
            entries: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.0005, 2.0, 12)),
            refusals: ByReason::default(),
            closings: ByReason::default(),
            pushes: ByReason::default(),
        }
    }
}

impl Metrics {
    pub fn count_refusal(&self, refusal: sternhalma_protocol::Refusal) {
        self.refusals.get_or_create(&[("reason", format!("{refusal:?}"))]).inc();
    }

    pub fn count_closing(&self, closing: sternhalma_protocol::Closing) {
        self.closings.get_or_create(&[("reason", format!("{closing:?}"))]).inc();
    }

    pub fn count_push(&self, outcome: &str) {
        self.pushes.get_or_create(&[("outcome", outcome.to_owned())]).inc();
    }

    /// In the text format that Prometheus reads.
    pub fn report(&self) -> String {
        let mut registry = Registry::with_prefix("sternhalma");
        registry.register("sockets", "Open sockets", self.sockets.clone());
        registry.register("live_rooms", "Rooms that someone is connected to", self.live_rooms.clone());
        registry.register("stored_rooms", "Rooms in the database", self.stored_rooms.clone());
        registry.register("entries", "Entries committed", self.entries.clone());
        registry.register("commit_seconds", "Time to write and commit a batch", self.commit_seconds.clone());
        registry.register("refusals", "Appends refused", self.refusals.clone());
        registry.register("closings", "Sockets closed by the relay", self.closings.clone());
        registry.register("pushes", "Notices for Web Push", self.pushes.clone());
        let mut report = String::new();
        text::encode(&mut report, &registry).expect("writing to a string cannot fail");
        report
    }
}
