//! Builds the site and the programs, and serves them.

use std::{
    fs,
    net::{Ipv4Addr, TcpListener},
};

use anyhow::{Context, Result};

use crate::{
    process::{Run, announce, cargo, command, root, target_folder},
    tools,
};

const USUAL_PORT: u16 = 8080;

pub fn everything() -> Result<()> {
    site()?;
    announce("Building the programs");
    cargo("build --locked --release --package sternhalma --package sternhalma-relay").run()
}

pub fn play(port: Option<u16>, is_on_lan: bool) -> Result<()> {
    everything()?;
    let host = if is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let free = |port: u16| TcpListener::bind((host, port))?.local_addr().map(|address| address.port());
    let port = port.map_or_else(|| free(USUAL_PORT).or_else(|_| free(0)), Ok)?;
    // Outside the checkout, so that a clean build keeps the rooms. One file a port, so that two can run at once.
    let folder = dirs::data_local_dir().context("this user has no data folder to keep rooms in")?.join("sternhalma");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;

    announce("Open this address in a browser. Ctrl+C stops the server");
    // `cargo run` would compile it again, with other features than when it was built beside the command line.
    let relay = target_folder()?.join("release/sternhalma-relay");
    let mut relay = command(relay, &format!("--site dist --listen {host}:{port} --log warn"));
    relay.arg("--db").arg(folder.join(format!("rooms-{port}.db"))).run()
}

pub fn watch(port: u16) -> Result<()> {
    // A folder of its own, so that a development build is never mistaken for the site.
    tools::trunk(&format!("serve --dist target/watch --port {port}"))?.run()
}

/// Another build of the site in `dist`, for the browser tests to update to. It is kept until that site changes.
pub fn next_site() -> Result<()> {
    let folder = target_folder()?.join("next-site");
    // The service worker holds a hash of the whole site.
    let (site, follows) = (fs::read(root().join("dist/sw.js"))?, folder.join(".follows"));
    if fs::read(&follows).is_ok_and(|followed| followed == site) {
        return Ok(());
    }
    let mut trunk = tools::trunk("build --release --locked --dist")?;
    announce("Building a second version of the site");
    trunk.arg(folder).env("STERNHALMA_VERSION", "next").run()?;
    Ok(fs::write(follows, site)?)
}

fn site() -> Result<()> {
    let mut trunk = tools::trunk("build --release --locked")?;
    announce("Building the site");
    trunk.run()
}
