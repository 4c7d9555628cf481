//! Builds the site and the programs, and serves them.

use std::{
    env,
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
};

use anyhow::{Context, Result};

use crate::{
    process::{Run, announce, cargo, command},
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
    command(built_program("sternhalma-relay")?, &format!("--site dist --listen 127.0.0.1:{port}")).run()
}

/// Found from this program's own place in the target folder. `cargo run` would compile it again, with
/// other features than when it was built beside the command line.
fn built_program(name: &str) -> Result<PathBuf> {
    let this_program = env::current_exe()?;
    let target = this_program.ancestors().nth(2).context("cargo's target folder cannot be found")?;
    Ok(target.join("release").join(name))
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
