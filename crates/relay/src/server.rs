//! Accepts connections until it is told to stop, then waits for the sockets to close.

use std::{io, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time};
use tower_http::add_extension::AddExtension;

use crate::hub::Hub;

const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// `axum::serve` would let a connection that never sends a request stay for ever.
pub async fn serve(listener: TcpListener, routes: Router, hub: &Hub, stop: impl Future<Output = ()>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(hub.limits.patience);
    tokio::pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                let service = TowerToHyperService::new(AddExtension::new(routes.clone(), peer));
                tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
            }
        }
    }

    drop(listener);
    hub.stopping.cancel();
    hub.sockets.close();
    if time::timeout(SHUTDOWN_TIMEOUT, hub.sockets.wait()).await.is_err() {
        tracing::warn!(sockets = hub.sockets.len(), "some sockets did not close in time");
    }
}

/// Ends on Ctrl+C or SIGTERM. It listens from the moment of the call.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Ends on Ctrl+C.
#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}
