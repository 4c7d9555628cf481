//! Builds the site and the programs, and serves them.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::Result;

use crate::{
    process::{Run, announce, cargo},
    tools,
};

const USUAL_PORT: u16 = 8080;

pub fn everything() -> Result<()> {
    site()?;
    announce("Building the programs");
    cargo("build --locked --release --package sternhalma --package sternhalma-relay").run()
}

pub fn play(port: Option<u16>) -> Result<()> {
    everything()?;
    let is_free = |&port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok();
    let port = port.or(Some(USUAL_PORT).filter(is_free)).unwrap_or(0);
    announce("Open this address in a browser. Ctrl+C stops the server");
    cargo(&format!("run --quiet --release --package sternhalma-relay -- --site dist --listen 127.0.0.1:{port}")).run()
}

pub fn watch(port: u16) -> Result<()> {
    // A folder of its own, so that a development build is never mistaken for the site.
    tools::trunk(&format!("serve --dist target/watch --port {port}"))?.run()
}

fn site() -> Result<()> {
    let mut trunk = tools::trunk("build --release --locked")?;
    announce("Building the site");
    trunk.run()
}
