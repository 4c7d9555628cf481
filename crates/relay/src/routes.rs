//! What each path does.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{Path, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{
        HeaderMap, StatusCode,
        header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
    routing::get,
};
use sternhalma_protocol::{Closing, MAX_FRAME_BYTES, RoomId};

use crate::{hub::Hub, options::Trust, socket::Socket};

/// Most messages fit, and every socket has one. The default is 128 KiB.
const READ_BUFFER_BYTES: usize = 1024;

pub fn all(hub: &Arc<Hub>, trust: Trust, site: Option<Router>) -> Router {
    let rooms = Router::new().route("/ws/{room}", get(connect)).with_state((Arc::clone(hub), Arc::new(trust)));
    let monitoring =
        Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(Arc::clone(hub));
    rooms.merge(monitoring).merge(site.unwrap_or_default())
}

async fn connect(
    State((hub, trust)): State<(Arc<Hub>, Arc<Trust>)>,
    Extension(peer): Extension<SocketAddr>,
    Path(room): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let room: RoomId = match room.parse() {
        Ok(room) => room,
        Err(error) => return (StatusCode::NOT_FOUND, format!("this is not a room: {error}\n")).into_response(),
    };
    let Ok(upgrade) = upgrade else {
        // A page on any site may read this, to tell a proxy that drops the upgrade from a missing relay.
        let advice = "this is a WebSocket: a proxy must pass on the Upgrade and Connection headers\n";
        return (StatusCode::UPGRADE_REQUIRED, [(ACCESS_CONTROL_ALLOW_ORIGIN, "*")], advice).into_response();
    };
    let (address, is_allowed) = (trust.address(peer.ip(), &headers), trust.allows_origin(&headers));
    let upgrade =
        upgrade.max_message_size(MAX_FRAME_BYTES).max_frame_size(MAX_FRAME_BYTES).read_buffer_size(READ_BUFFER_BYTES);
    upgrade.on_upgrade(move |socket| async move {
        let _running = hub.sockets.token();
        let socket = Socket::new(socket, &hub, address);
        // A page cannot see why a handshake failed, but it can see a close frame.
        if is_allowed { socket.serve(room).await } else { socket.close(Closing::Origin).await }
    })
}

async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let answer = if hub.store.is_healthy().await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is failing: see the log\n")
    };
    ([(CACHE_CONTROL, "no-store")], answer)
}

async fn metrics(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CACHE_CONTROL, "no-store"), (CONTENT_TYPE, format)], hub.metrics.report())
}
