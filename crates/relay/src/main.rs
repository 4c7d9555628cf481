//! `sternhalma-relay`: keeps each room's log and passes it on, and can serve the game too.

mod admission;
mod clock;
mod codes;
mod hub;
mod metrics;
mod options;
mod push;
mod room;
mod routes;
mod server;
mod site;
mod socket;
mod store;
mod subscription;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::net::TcpSocket;

use crate::{
    hub::Hub,
    metrics::Metrics,
    options::Options,
    push::Push,
    store::{Change, Store},
};

/// Room for everyone to reconnect at once after a restart.
const BACKLOG: u32 = 4096;

fn main() -> Result<()> {
    let options = Options::parse();
    tracing_subscriber::fmt().json().flatten_event(true).with_max_level(options.log).with_writer(io::stderr).init();
    // Each socket is a file, and the usual soft limit is 1,024.
    let files = rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    if files < options.limits.max_sockets as u64 {
        tracing::warn!(files, "the limit on open files is below --max-sockets");
    }

    let site = options.site.as_deref().map(site::routes).transpose()?;
    let metrics = Arc::new(Metrics::default());
    let (store, writer) = Store::open(&options.db, &options.limits, &metrics)
        .with_context(|| format!("cannot use the database {}", options.db.display()))?;
    let served = tokio::runtime::Runtime::new()?.block_on(async {
        let stop = server::stop_signal()?;
        let push = Push::start(options.push, &options.db, &store, &metrics)?;
        let listener = listen(options.listen).with_context(|| format!("cannot listen on {}", options.listen))?;
        let address = listener.local_addr()?;
        tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "started");
        announce(address, if site.is_some() { "Chinese checkers is" } else { "The relay is" });

        let hub = Arc::new(Hub::new(store, options.limits, push, metrics));
        tokio::spawn(Arc::clone(&hub).store_time_forever());
        tokio::spawn(Arc::clone(&hub).sweep_forever());
        server::serve(listener, routes::all(&hub, options.trust, site), &hub, stop).await;
        let _ = hub.store.write(Change::Time).await;
        anyhow::Ok(())
    });
    // With the runtime gone nothing holds the store, so the writer closes the database and ends.
    writer.join().ok().context("the database's thread failed")?;
    served?;
    tracing::info!("stopped");
    Ok(())
}

fn listen(address: SocketAddr) -> io::Result<tokio::net::TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// On every interface at once, it names those that another device can reach.
fn announce(address: SocketAddr, what: &str) {
    let interfaces =
        if address.ip().is_unspecified() { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
    let mut hosts: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    hosts.retain(|host| host.is_ipv4() && !host.is_loopback());
    if hosts.is_empty() {
        hosts.push(address.ip());
    }
    for host in hosts {
        println!("{what} at http://{}/", SocketAddr::new(host, address.port()));
    }
}
