//! A stand-in for a browser's push service, on loopback.

use std::future::pending;

use axum::{
    Router,
    body::Bytes,
    extract::Path,
    http::{HeaderMap, StatusCode},
    routing::any,
};
use sternhalma_protocol::PushAddress;
use tokio::{net::TcpListener, sync::mpsc};

/// The receiver's keys in the example of RFC 8291.
const PUBLIC_KEY: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
pub const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

pub struct PushService {
    pub origin: String,
    /// The path, headers and body of each request.
    pub requests: mpsc::UnboundedReceiver<(String, HeaderMap, Bytes)>,
}

impl PushService {
    /// It answers with the status that a path begins with, and never if that is no status.
    pub async fn start() -> Self {
        let (listener, (sender, requests)) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), mpsc::unbounded_channel());
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let answer = |Path(path): Path<String>, headers: HeaderMap, body: Bytes| async move {
            let status = path.split('/').next().and_then(|status| status.parse::<StatusCode>().ok());
            let _ = sender.send((path, headers, body));
            let Some(status) = status else { return pending().await };
            (status, [("location", "/201/redirected")])
        };
        tokio::spawn(axum::serve(listener, Router::new().route("/{*path}", any(answer))).into_future());
        Self { origin, requests }
    }

    /// Those that let a relay send here.
    pub fn flags(&self) -> String {
        format!("--web-push mailto:host@example.org --push-service {}", self.origin)
    }

    pub fn address(&self, path: &str) -> PushAddress {
        PushAddress {
            endpoint: format!("{}/{path}", self.origin),
            p256dh: PUBLIC_KEY.to_owned(),
            auth: AUTH.to_owned(),
        }
    }
}
