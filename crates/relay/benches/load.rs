//! Loads the real relay on loopback, kills it midway, and checks that no move is lost or doubled.
//!
//! `cargo bench -p sternhalma-relay --bench load -- [ROOMS]...` Each room has two players who move once a second
//! between them, and every other room has a watcher too. A run takes about a minute.

#[path = "../tests/support/follower.rs"]
mod follower;
#[path = "../tests/support/process.rs"]
mod process;

use std::{collections::HashSet, env, process::ExitCode, sync::Arc, time::Duration};

use sternhalma_protocol::{Entry, Event, Occupant};
use tokio::time::{Instant, sleep_until};

use crate::{
    follower::{Follower, room},
    process::Relay,
};

const SECOND: Duration = Duration::from_secs(1);
const TO_GATHER: Duration = Duration::from_secs(6);
const MOVES_PER_ROOM: u32 = 44;
const KILL_AFTER: Duration = Duration::from_secs(20);
/// Moves due in this time after the kill are reported apart, since they wait for the clients' backoff.
const OUTAGE: Duration = Duration::from_secs(4);
const TO_SETTLE: Duration = Duration::from_secs(3);

/// What one client saw.
struct Report {
    log: Vec<Entry>,
    /// When each of the other player's moves was due, and when it came.
    arrivals: Vec<(Instant, Instant)>,
}

struct Plan {
    address: String,
    rooms: usize,
    start: Instant,
}

impl Plan {
    /// Latency counts from here, so a client that falls behind cannot hide it.
    fn due(&self, room: usize, number: u32) -> Instant {
        self.start + SECOND.mul_f64(room as f64 / self.rooms as f64) + SECOND * number
    }

    /// Seat 2 is the watcher.
    async fn client(self: Arc<Self>, index: usize, seat: u32) -> Report {
        sleep_until(self.due(index, seat) - TO_GATHER).await;
        let mut client = Follower::dial(&self.address, room(index), index * 3 + seat as usize).await;
        let person = Occupant::Person("Player".to_owned());
        if seat == 0 {
            client.replica.propose(Event::Open { seats: vec![Some(person), None], setup: "room=1".to_owned() });
        } else if seat == 1 {
            while client.replica.entries().is_empty() && Instant::now() < self.start {
                client.step(self.start).await;
            }
            client.replica.propose(Event::Sit { seat: 1, occupant: person });
        }

        let end = self.due(0, MOVES_PER_ROOM) + TO_SETTLE;
        let mut own_moves = (seat..MOVES_PER_ROOM).step_by(2).filter(|_| seat < 2).peekable();
        let (mut seen, mut arrivals) = (0, Vec::new());
        while Instant::now() < end {
            if let Some(number) = own_moves.next_if(|&number| self.due(index, number) <= Instant::now()) {
                client.replica.propose(Event::Act(format!("move p2-n4-l7 {number}")));
            }
            client.step(own_moves.peek().map_or(end, |&number| self.due(index, number))).await;
            let fresh = client.replica.entries()[seen..].iter().filter_map(move_number);
            let theirs = fresh.filter(|number| seat < 2 && number % 2 != seat);
            arrivals.extend(theirs.map(|number| (self.due(index, number), Instant::now())));
            seen = client.replica.entries().len();
        }
        Report { log: client.replica.entries().to_vec(), arrivals }
    }
}

fn move_number(entry: &Entry) -> Option<u32> {
    let Event::Act(body) = &entry.event else { return None };
    body.rsplit(' ').next()?.parse().ok()
}

/// What one life of the relay cost, just before its end.
fn print_costs(when: &str, relay: &Relay, seconds: f64) {
    let commits = relay.metric("commit_seconds_count");
    println!(
        "  {when}: {} sockets, {:.0} MB resident at most, {:.0}% of a core, {:.1} entries and {:.2} ms a commit",
        relay.metric("sockets"),
        relay.peak_megabytes().unwrap_or(f64::NAN),
        relay.processor_seconds() / seconds * 100.0,
        relay.metric("entries_total") / commits,
        relay.metric("commit_seconds_sum") / commits * 1000.0,
    );
}

fn print_latency(which: &str, mut waits: Vec<Duration>) {
    waits.sort_unstable();
    let at =
        |share: f64| waits.get((waits.len().saturating_sub(1) as f64 * share) as usize).copied().unwrap_or_default();
    let (count, [p50, p99, most]) = (waits.len(), [0.5, 0.99, 1.0].map(at));
    println!("  {which}: {count} moves, p50 {p50:.1?}, p99 {p99:.1?}, longest {most:.1?}");
}

/// Whether every move was stored exactly once.
async fn run(rooms: usize) -> bool {
    let seats = |index: usize| 0..2 + u32::from(index.is_multiple_of(2));
    println!("{rooms} rooms, {} sockets, {rooms} moves a second", (0..rooms).flat_map(seats).count());
    // Every client has the same address.
    let mut relay = Relay::start("--max-sockets-per-address 1000000 --rooms-per-hour 1000000");
    let plan = Arc::new(Plan { address: relay.address.clone(), rooms, start: Instant::now() + TO_GATHER });
    let spawn = |index: usize| seats(index).map(|seat| tokio::spawn(Arc::clone(&plan).client(index, seat))).collect();
    let clients: Vec<Vec<_>> = (0..rooms).map(spawn).collect();

    let killed = plan.start + KILL_AFTER;
    sleep_until(killed).await;
    print_costs("before the kill", &relay, KILL_AFTER.as_secs_f64());
    relay.kill();
    relay.start_again();
    sleep_until(plan.due(0, MOVES_PER_ROOM)).await;
    print_costs("after the restart", &relay, killed.elapsed().as_secs_f64());

    let mut reports: Vec<Vec<Report>> = Vec::new();
    for room in clients {
        reports.push(futures_util::future::try_join_all(room).await.expect("a client found a fault"));
    }
    let arrivals = || reports.iter().flatten().flat_map(|report| &report.arrivals);
    for (which, is_outage) in [("append to the other player", false), ("due around the kill", true)] {
        let chosen = arrivals().filter(|(due, came)| (*came >= killed && *due < killed + OUTAGE) == is_outage);
        print_latency(which, chosen.map(|&(due, came)| came - due).collect());
    }

    // Once more, so that the logs come from the disk.
    relay.kill();
    relay.start_again();
    let (mut lost, mut doubled, mut disagreeing) = (0, 0, 0);
    for (index, reports) in reports.iter().enumerate() {
        let mut reader = Follower::dial(&relay.address, room(index), index * 3).await;
        reader.step(Instant::now() + TO_SETTLE).await;
        let stored = reader.replica.entries();
        let numbers: Vec<u32> = stored.iter().filter_map(move_number).collect();
        let distinct = numbers.iter().collect::<HashSet<_>>().len();
        lost += MOVES_PER_ROOM as usize - distinct;
        doubled += numbers.len() - distinct;
        disagreeing += reports.iter().filter(|report| report.log != stored).count();
    }
    println!("  {lost} moves lost, {doubled} doubled, {disagreeing} clients whose log differs from the stored one");
    lost + doubled + disagreeing == 0
}

// One thread, so that on a small machine the clients leave the relay a core.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    rlimit::increase_nofile_limit(u64::MAX).expect("the limit on open files can be raised");
    let asked = env::args().skip(1).filter(|argument| argument != "--bench");
    let asked: Vec<usize> = asked.map(|rooms| rooms.parse().expect("each argument is a number of rooms")).collect();
    let mut is_sound = true;
    for rooms in if asked.is_empty() { vec![200, 2000] } else { asked } {
        is_sound &= run(rooms).await;
    }
    ExitCode::from(u8::from(!is_sound))
}
