//! Where the relay is, as the site's `relay.json` says.

use gloo_net::http::Request;
use leptos::prelude::document;
use serde::Deserialize;
use sternhalma_client::room::Outage;
use web_sys::{RequestCache, Url};

const VERSION: u32 = 1;
const UPGRADE_REQUIRED: u16 = 426;
const OWN_ORIGIN: &str = "/";

#[derive(Deserialize)]
struct RelayFile {
    version: Option<u32>,
    relay: String,
}

/// What a room's id is added to, like `wss://example.org/ws/`.
pub async fn find() -> Result<String, Outage> {
    let named = named().await?;
    let page = document().base_uri().ok().flatten().unwrap_or_default();
    // Without a scheme, `example.org` would be taken for a folder of this site.
    let is_address = named.contains("://") || named.starts_with(['/', '.']) || named.is_empty();
    let url = Url::new_with_base(&format!("{}/ws/", named.trim_end_matches('/')), &page).ok().filter(|_| is_address);
    let url = url.ok_or(Outage::UnreadableAddress)?.href();
    match url.strip_prefix("http").or_else(|| url.strip_prefix("ws")) {
        Some(rest) => Ok(format!("ws{rest}")),
        None => Err(Outage::UnreadableAddress),
    }
}

/// Whether a relay answers at `socket`, asking for the WebSocket handshake that a plain request lacks.
pub async fn wants_upgrade(socket: &str) -> bool {
    let response = Request::get(&socket.replacen("ws", "http", 1)).cache(RequestCache::NoStore).send().await;
    response.is_ok_and(|response| response.status() == UPGRADE_REQUIRED)
}

/// Never from the cache: a host can take two files of one length, written in one second, for the same.
async fn named() -> Result<String, Outage> {
    let response =
        Request::get("relay.json").cache(RequestCache::NoStore).send().await.map_err(|_| Outage::Unreachable)?;
    match response.status() {
        200 => {}
        400..500 => return Ok(OWN_ORIGIN.to_owned()),
        _ => return Err(Outage::Unreachable),
    }
    let text = response.text().await.map_err(|_| Outage::Unreachable)?;
    let file = serde_json::from_str(&text).ok().filter(|file: &RelayFile| file.version.is_none_or(|v| v == VERSION));
    Ok(file.ok_or(Outage::UnreadableAddress)?.relay.trim().to_owned())
}
