//! Loads the real relay on loopback, kills it midway, and checks that no move is lost or doubled.
//!
//! `cargo bench -p sternhalma-relay --bench load -- [ROOMS]...` Each room has two players who move once a second
//! between them, and every other room has a watcher too. Then they move as fast as they can. Each client is told the
//! times that clocks need, and each move asks for a push to a service that never answers. A run takes over a minute.
//!
//! Set `BASELINE` to a folder with the first release's relay, and that is run too, with neither, and compared.

#[path = "../tests/support/follower.rs"]
mod follower;
#[path = "../tests/support/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;
#[path = "../tests/support/push_service.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod push_service;

use std::{
    collections::HashSet,
    env,
    ops::Range,
    path::PathBuf,
    process::{Command, ExitCode},
    sync::Arc,
    time::Duration,
};

use sternhalma_protocol::{Entry, Event, Occupant, PushAddress};
use tokio::time::{Instant, sleep_until};

use crate::{
    follower::{Follower, HiddenPlayer, room},
    process::{PROGRAM, Relay},
    push_service::PushService,
};

const SECOND: Duration = Duration::from_secs(1);
const TO_GATHER: Duration = Duration::from_secs(6);
const MOVES_PER_ROOM: u32 = 44;
const KILL_AFTER: Duration = Duration::from_secs(20);
/// Moves due in this time after the kill are reported apart, since they wait for the clients' backoff.
const OUTAGE: Duration = Duration::from_secs(4);
const TO_SETTLE: Duration = Duration::from_secs(3);
const FLAT_OUT: Duration = Duration::from_secs(8);

/// A relay to measure, and the push service that it knows of.
struct Entrant {
    program: PathBuf,
    push: Option<PushService>,
}

/// What is compared.
struct Figures {
    is_sound: bool,
    p99: Duration,
    megabytes: f64,
    moves_a_second: f64,
}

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
    push: Option<PushAddress>,
}

impl Plan {
    /// Latency counts from here, so a client that falls behind cannot hide it.
    fn due(&self, room: usize, number: u32) -> Instant {
        self.start + SECOND.mul_f64(room as f64 / self.rooms as f64) + SECOND * number
    }

    /// Seat 2 is the watcher.
    async fn arrive(&self, index: usize, seat: u32) -> Follower {
        sleep_until(self.due(index, seat) - TO_GATHER).await;
        let player = self.push.clone().map(|address| HiddenPlayer { address, other_seat: usize::from(seat == 0) });
        let mut client = Follower::dial_as(&self.address, room(index), index * 3 + seat as usize, player).await;
        let person = Occupant::Person("Player".to_owned());
        if seat == 0 {
            client.replica.propose(Event::Open { seats: vec![Some(person), None], setup: "room=1".to_owned() });
        } else if seat == 1 {
            while client.replica.entries().is_empty() && Instant::now() < self.start {
                client.step(self.start).await;
            }
            client.replica.propose(Event::Sit { seat: 1, occupant: person });
        }
        client
    }

    /// Answers each move at once.
    async fn hurry(self: Arc<Self>, index: usize, seat: u32) {
        let (mut client, end) = (self.arrive(index, seat).await, self.start + TO_SETTLE + FLAT_OUT);
        while Instant::now() < end + SECOND {
            let (length, has_begun) = (client.replica.entries().len(), Instant::now() >= self.start + TO_SETTLE);
            if has_begun && length % 2 == seat as usize && client.replica.drafts().is_empty() {
                client.replica.propose(Event::Act(format!("move p2-n4-l7 {length}")));
            }
            client.step(if has_begun { end + SECOND } else { self.start + TO_SETTLE }).await;
        }
    }

    async fn client(self: Arc<Self>, index: usize, seat: u32) -> Report {
        let mut client = self.arrive(index, seat).await;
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
    let pushes = |outcome: &str| relay.metric(&format!("pushes_total{{outcome=\"{outcome}\"}}"));
    println!("    {} pushes unanswered, {} dropped", pushes("failed"), pushes("dropped"));
}

/// Gives the p99.
fn print_latency(which: &str, mut waits: Vec<Duration>) -> Duration {
    waits.sort_unstable();
    let at =
        |share: f64| waits.get((waits.len().saturating_sub(1) as f64 * share) as usize).copied().unwrap_or_default();
    let (count, [p50, p99, most]) = (waits.len(), [0.5, 0.99, 1.0].map(at));
    println!("  {which}: {count} moves, p50 {p50:.1?}, p99 {p99:.1?}, longest {most:.1?}");
    p99
}

fn seats(room: usize) -> Range<u32> {
    0..2 + u32::from(room.is_multiple_of(2))
}

impl Entrant {
    fn start(&self, rooms: usize) -> (Relay, Arc<Plan>) {
        // Every client has the same address.
        let push_flags = self.push.as_ref().map(PushService::flags).unwrap_or_default();
        let flags = format!("--max-sockets-per-address 1000000 --rooms-per-hour 1000000 {push_flags}");
        let mut relay = Relay::start_with(Command::new(&self.program), &flags);
        relay.program.clone_from(&self.program);
        let push = self.push.as_ref().map(|service| service.address("never"));
        let plan = Plan { address: relay.address.clone(), rooms, start: Instant::now() + TO_GATHER, push };
        (relay, Arc::new(plan))
    }
}

/// Gives the moves a second, and the most memory.
async fn run_flat_out(entrant: &Entrant, rooms: usize) -> (f64, f64) {
    let (relay, plan) = entrant.start(rooms);
    let clients = (0..rooms).flat_map(|index| seats(index).map(move |seat| (index, seat)));
    let clients: Vec<_> = clients.map(|(index, seat)| tokio::spawn(Arc::clone(&plan).hurry(index, seat))).collect();
    sleep_until(plan.start + TO_SETTLE).await;
    let (began, entries) = (Instant::now(), relay.metric("entries_total"));
    sleep_until(began + FLAT_OUT).await;
    let rate = (relay.metric("entries_total") - entries) / began.elapsed().as_secs_f64();
    let megabytes = relay.peak_megabytes().unwrap_or(f64::NAN);
    futures_util::future::try_join_all(clients).await.expect("a client found a fault");
    println!("  flat out: {rate:.0} moves a second, {megabytes:.0} MB resident at most");
    (rate, megabytes)
}

async fn run(entrant: &Entrant, rooms: usize) -> Figures {
    println!("{rooms} rooms, {} sockets, {rooms} moves a second", (0..rooms).flat_map(seats).count());
    let (mut relay, plan) = entrant.start(rooms);
    let spawn = |index: usize| seats(index).map(|seat| tokio::spawn(Arc::clone(&plan).client(index, seat))).collect();
    let clients: Vec<Vec<_>> = (0..rooms).map(spawn).collect();

    let killed = plan.start + KILL_AFTER;
    sleep_until(killed).await;
    print_costs("before the kill", &relay, KILL_AFTER.as_secs_f64());
    let megabytes = relay.peak_megabytes().unwrap_or(f64::NAN);
    relay.kill();
    relay.start_again();
    sleep_until(plan.due(0, MOVES_PER_ROOM)).await;
    print_costs("after the restart", &relay, killed.elapsed().as_secs_f64());
    let megabytes = relay.peak_megabytes().unwrap_or(f64::NAN).max(megabytes);

    let mut reports: Vec<Vec<Report>> = Vec::new();
    for room in clients {
        reports.push(futures_util::future::try_join_all(room).await.expect("a client found a fault"));
    }
    let arrivals = || reports.iter().flatten().flat_map(|report| &report.arrivals);
    let [p99, _] = [("append to the other player", false), ("due around the kill", true)].map(|(which, is_outage)| {
        let chosen = arrivals().filter(|(due, came)| (*came >= killed && *due < killed + OUTAGE) == is_outage);
        print_latency(which, chosen.map(|&(due, came)| came - due).collect())
    });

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
    drop(relay);
    let (moves_a_second, flat_out_megabytes) = run_flat_out(entrant, rooms).await;
    Figures {
        is_sound: lost + doubled + disagreeing == 0,
        p99,
        megabytes: megabytes.max(flat_out_megabytes),
        moves_a_second,
    }
}

// One thread, so that on a small machine the clients leave the relay a core.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    rlimit::increase_nofile_limit(u64::MAX).expect("the limit on open files can be raised");
    let asked = env::args().skip(1).filter(|argument| argument != "--bench");
    let asked: Vec<usize> = asked.map(|rooms| rooms.parse().expect("each argument is a number of rooms")).collect();
    let mut is_sound = true;
    for rooms in if asked.is_empty() { vec![200, 2000] } else { asked } {
        let own = run(&Entrant { program: PROGRAM.into(), push: Some(PushService::start().await) }, rooms).await;
        is_sound &= own.is_sound;
        if let Some(folder) = env::var_os("BASELINE").map(PathBuf::from) {
            print!("The baseline: ");
            let baseline = run(&Entrant { program: folder.join("sternhalma-relay"), push: None }, rooms).await;
            println!(
                "Against it: {:.2} times the moves a second, {:.2} times the p99, {:.0} MB against {:.0}",
                own.moves_a_second / baseline.moves_a_second,
                own.p99.div_duration_f64(baseline.p99),
                own.megabytes,
                baseline.megabytes,
            );
        }
    }
    ExitCode::from(u8::from(!is_sound))
}
