//! What first visits cost the relay, and how long a move waits while they are served.
//!
//! `cargo xtask build`, then `cargo bench -p sternhalma-relay --bench visits`. Set `BASELINE` to the unpacked archive
//! of another version, and the two take turns in the same run.

#[path = "../tests/support/follower.rs"]
mod follower;
#[path = "../tests/support/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;

use std::{
    env, fs,
    io::{self, Write},
    net::TcpStream,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use sternhalma_protocol::{Event, Occupant};
use tokio::time::{Instant, sleep};

use crate::{
    follower::{Follower, room},
    process::{PROGRAM, Relay},
};

const VISITORS: usize = 20;
const ROUNDS: usize = 10;
const QUIET_MOVES_PER_ROUND: usize = 20;
const BETWEEN_MOVES: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_secs(30);

/// One relay, with a room in play.
struct Trial {
    relay: Relay,
    paths: Vec<String>,
    players: [Follower; 2],
    bytes_per_visit: u64,
    seconds_serving: f64,
    quiet_waits: Vec<Duration>,
    busy_waits: Vec<Duration>,
}

impl Trial {
    async fn start(program: &Path, site: &Path) -> Self {
        assert!(site.is_dir(), "{} is missing: run `cargo xtask build`", site.display());
        let mut command = Command::new(program);
        command.arg("--site").arg(site);
        let relay = Relay::start_with(command, "--messages-per-second 10000");
        let players =
            [Follower::dial(&relay.address, room(0), 0).await, Follower::dial(&relay.address, room(0), 1).await];
        let mut trial = Self {
            relay,
            paths: paths_in(site, ""),
            players,
            bytes_per_visit: 0,
            seconds_serving: 0.0,
            quiet_waits: Vec::new(),
            busy_waits: Vec::new(),
        };
        let seats = vec![Some(Occupant::Person("Player".to_owned())), None];
        trial.pass_on(Event::Open { seats, setup: "room=1".to_owned() }).await;
        trial
    }

    /// How long it takes until both players have it.
    async fn pass_on(&mut self, event: Event) -> Duration {
        let (start, entries) = (Instant::now(), self.players[0].replica.entries().len());
        self.players[0].replica.propose(event);
        for player in &mut self.players {
            while player.replica.entries().len() == entries {
                assert!(start.elapsed() < PATIENCE, "a move did not arrive");
                player.step(start + PATIENCE).await;
            }
        }
        start.elapsed()
    }

    async fn time_move(&mut self) -> Duration {
        sleep(BETWEEN_MOVES).await;
        self.pass_on(Event::Act("move p2-n4-l7".to_owned())).await
    }

    async fn round(&mut self) {
        for _ in 0..QUIET_MOVES_PER_ROUND {
            let wait = self.time_move().await;
            self.quiet_waits.push(wait);
        }

        let before = self.relay.processor_seconds();
        let mut visitors = Vec::new();
        for _ in 0..VISITORS {
            let (address, paths) = (self.relay.address.clone(), self.paths.clone());
            visitors.push(thread::spawn(move || visit(&address, &paths)));
        }
        while !visitors.iter().all(thread::JoinHandle::is_finished) {
            let wait = self.time_move().await;
            self.busy_waits.push(wait);
        }
        self.seconds_serving += self.relay.processor_seconds() - before;
        for visitor in visitors {
            self.bytes_per_visit = visitor.join().unwrap();
        }
    }

    fn figures(&self) -> [(&'static str, f64); 5] {
        [
            ("KB sent for a visit", self.bytes_per_visit as f64 / 1000.0),
            ("ms of processor for a visit", self.seconds_serving * 1000.0 / (ROUNDS * VISITORS) as f64),
            ("ms for a move with no visits, median", percentile(&self.quiet_waits, 50)),
            ("ms for a move during the visits, median", percentile(&self.busy_waits, 50)),
            ("ms for a move during the visits, p95", percentile(&self.busy_waits, 95)),
        ]
    }
}

/// All that a first visit fetches, since the service worker keeps the whole site.
fn paths_in(folder: &Path, prefix: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let path = format!("{prefix}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            paths.extend(paths_in(&entry.path(), &path));
        } else if !path.ends_with(".br") && !path.ends_with(".gz") {
            paths.push(path);
        }
    }
    paths
}

/// Gives the bytes received.
fn visit(address: &str, paths: &[String]) -> u64 {
    let mut bytes = 0;
    for path in paths {
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: relay\r\nConnection: close\r\nAccept-Encoding: gzip, br\r\n\r\n");
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        bytes += io::copy(&mut stream, &mut io::sink()).unwrap();
    }
    bytes
}

/// In milliseconds.
fn percentile(waits: &[Duration], percent: usize) -> f64 {
    let mut waits = waits.to_vec();
    waits.sort_unstable();
    waits[(waits.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let site = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../dist");
    let mut trials = vec![Trial::start(Path::new(PROGRAM), &site).await];
    if let Some(folder) = env::var_os("BASELINE").map(PathBuf::from) {
        trials.push(Trial::start(&folder.join("sternhalma-relay"), &folder.join("site")).await);
    }
    for _ in 0..ROUNDS {
        for trial in &mut trials {
            trial.round().await;
        }
    }

    println!("{ROUNDS} rounds of {VISITORS} first visits at once, during {} moves", trials[0].busy_waits.len());
    for (index, (what, figure)) in trials[0].figures().into_iter().enumerate() {
        match trials.get(1).map(|baseline| baseline.figures()[index].1) {
            Some(baseline) => {
                println!("{figure:>8.1} {what}: {:.3} times the baseline's {baseline:.1}", figure / baseline);
            }
            None => println!("{figure:>8.1} {what}"),
        }
    }
}
