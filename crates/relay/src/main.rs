//! `sternhalma-relay`, which serves the built site.

mod site;

use std::{net::SocketAddr, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::net::TcpListener;

#[derive(Parser)]
#[command(version, about)]
struct Options {
    /// The address and port to listen on. Port 0 takes any free one
    #[arg(long, default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The folder that holds the built site
    #[arg(long)]
    site: PathBuf,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Options { listen, site } = Options::parse();
    let routes = site::routes(&site)?;
    let listener = TcpListener::bind(listen).await.with_context(|| format!("cannot listen on {listen}"))?;
    println!("Chinese checkers is at http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, routes).await?)
}
