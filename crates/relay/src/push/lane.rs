//! Encrypts, signs and sends the notices for one push service.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{
    body::Body,
    http::{HeaderValue, StatusCode, Uri},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use governor::{Quota, RateLimiter};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use sternhalma_protocol::{Notice, PushAddress, RoomId};
use tokio::{
    sync::{Semaphore, mpsc},
    time::timeout,
};
use web_push_native::{
    Auth, WebPushBuilder, jwt_simple::algorithms::ES256KeyPair, p256::PublicKey, vapid::VapidSignature,
};

use crate::{
    metrics::Metrics,
    store::{Change, Store},
};

const QUEUED: usize = 1_000;
const UNDER_WAY: usize = 32;
const PER_SECOND: NonZeroU32 = NonZeroU32::new(50).expect("not zero");
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a service keeps a notice for a device that is off: the longest clock.
const TIME_TO_LIVE: Duration = Duration::from_secs(7 * 86_400);
/// Services refuse a signature that lasts more than a day.
const SIGNATURE_LIFE: Duration = Duration::from_secs(12 * 3600);
const MAX_ENDPOINT_BYTES: usize = 2048;

pub struct Letter {
    pub room: RoomId,
    pub notice: Notice,
    pub address: PushAddress,
}

/// A well-formed address.
pub struct Recipient {
    pub endpoint: Uri,
    key: PublicKey,
    auth: Auth,
}

impl Recipient {
    pub fn read(address: &PushAddress) -> Option<Self> {
        let bytes = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        Some(Self {
            endpoint: address.endpoint.parse().ok().filter(|_| address.endpoint.len() <= MAX_ENDPOINT_BYTES)?,
            key: PublicKey::from_sec1_bytes(&bytes(&address.p256dh)?).ok()?,
            auth: <[u8; 16]>::try_from(bytes(&address.auth)?).ok()?.into(),
        })
    }
}

pub struct Courier {
    /// It follows no redirect.
    client: Client<HttpsConnector<HttpConnector>, Body>,
    key: ES256KeyPair,
    contact: String,
    store: Store,
    metrics: Arc<Metrics>,
}

impl Courier {
    pub fn new(key: ES256KeyPair, contact: String, store: Store, metrics: Arc<Metrics>) -> Self {
        let connector = HttpsConnectorBuilder::new()
            .with_provider_and_webpki_roots(rustls::crypto::aws_lc_rs::default_provider())
            .expect("it has the usual versions of TLS")
            .https_or_http()
            .enable_http1()
            .build();
        let client = Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector);
        Self { client, key, contact, store, metrics }
    }

    pub fn open_lane(self: Arc<Self>) -> mpsc::Sender<Letter> {
        let (sender, mut queue) = mpsc::channel(QUEUED);
        tokio::spawn(async move {
            let (slots, pace) =
                (Arc::new(Semaphore::new(UNDER_WAY)), RateLimiter::direct(Quota::per_second(PER_SECOND)));
            while let (Ok(slot), Some(letter)) = (Arc::clone(&slots).acquire_owned().await, queue.recv().await) {
                pace.until_ready().await;
                let courier = Arc::clone(&self);
                tokio::spawn(async move {
                    courier.deliver(letter).await;
                    drop(slot);
                });
            }
        });
        sender
    }

    async fn deliver(&self, letter: Letter) {
        let outcome = match timeout(PATIENCE, self.send(&letter)).await {
            Ok(Ok(status)) if status.is_success() => "sent",
            Ok(Ok(StatusCode::NOT_FOUND | StatusCode::GONE)) => {
                let _ = self
                    .store
                    .write(Change::Unsubscribe { room: letter.room, endpoint: letter.address.endpoint })
                    .await;
                "gone"
            }
            failure => {
                // An error could quote the endpoint, which names a device.
                let status = failure.ok().and_then(Result::ok).map(|status| status.as_u16());
                tracing::debug!(status, "a push failed");
                "failed"
            }
        };
        self.metrics.count_push(outcome);
    }

    async fn send(&self, Letter { room, notice, address }: &Letter) -> Result<StatusCode> {
        let Recipient { endpoint, key, auth } = Recipient::read(address).context("a damaged address")?;
        let signature = VapidSignature::sign(&endpoint, SIGNATURE_LIFE, &self.contact, &self.key)?;
        let payload = serde_json::json!({ "room": room, "notice": notice }).to_string();
        let mut request = WebPushBuilder::new(endpoint, key, auth).with_valid_duration(TIME_TO_LIVE).build(payload)?;
        request.headers_mut().insert("authorization", signature.into());
        request.headers_mut().insert("urgency", HeaderValue::from_static("high"));
        Ok(self.client.request(request.map(Body::from)).await?.status())
    }
}
