//! `cargo xtask play` and `watch`: the game on this machine, with its rooms.

use std::{
    fs, io,
    net::{Ipv4Addr, TcpListener},
    process::Stdio,
};

use anyhow::{Context, Result};

use crate::{
    build, forecast,
    process::{Run, announce, command, target_folder},
    tools,
};

const USUAL_PORT: u16 = 8080;

pub fn play(port: Option<u16>, is_on_lan: bool) -> Result<()> {
    build::site()?;
    let relay = build::development_relay()?;
    let host = if is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let port = match port {
        Some(port) => port,
        None => free_port(host, USUAL_PORT).or_else(|_| free_port(host, 0))?,
    };
    // Outside the checkout, so that a clean build keeps the rooms. One file a port, so that two can run at once.
    let folder = dirs::data_local_dir().context("this user has no data folder to keep rooms in")?.join("sternhalma");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;

    announce("Open this address in a browser. Ctrl+C stops the server");
    let mut relay = command(relay, &format!("--site dist --listen {host}:{port} --log warn"));
    relay.arg("--db").arg(folder.join(format!("rooms-{port}.db"))).run()
}

/// trunk serves the page, and passes its sockets on to a relay.
pub fn watch(port: u16) -> Result<()> {
    forecast::print("debug")?;
    // A folder of its own, so that a development build is never mistaken for the site.
    let mut trunk = tools::trunk(&format!("serve --dist target/watch --port {port}"))?;
    let program = build::development_relay()?;
    let address = format!("127.0.0.1:{}", free_port(Ipv4Addr::LOCALHOST, 0)?);

    let mut relay = command(program, &format!("--listen {address} --log warn"));
    for host in ["127.0.0.1", "localhost"] {
        relay.args(["--allow-origin", &format!("http://{host}:{port}")]);
    }
    relay.arg("--db").arg(target_folder()?.join(format!("watch-rooms-{port}.db")));
    // The address that it would print is not the one to open.
    let mut relay = relay.stdout(Stdio::null()).spawn().context("the relay could not be started")?;

    // Ctrl+C reaches the relay too, but it must not outlive a trunk that fails.
    let served = trunk.args(["--proxy-ws", "--proxy-backend", &format!("ws://{address}/ws/")]).run();
    relay.kill()?;
    relay.wait()?;
    served
}

/// `port` if it is free, or any free one for 0.
fn free_port(host: Ipv4Addr, port: u16) -> io::Result<u16> {
    Ok(TcpListener::bind((host, port))?.local_addr()?.port())
}
