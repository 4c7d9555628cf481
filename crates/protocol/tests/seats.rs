//! Who may append what.

use sternhalma_protocol::{Author, Entry, Event, Log, MAX_ACT_BYTES, MAX_SETUP_BYTES, Occupant, Place, Refusal};

const HOST: Author = Author::from_bytes([0; 16]);
const BOB: Author = Author::from_bytes([1; 16]);
const CAT: Author = Author::from_bytes([2; 16]);
const WATCHER: Author = Author::from_bytes([3; 16]);
const EVERYONE: [Author; 4] = [HOST, BOB, CAT, WATCHER];

fn person(seat: usize) -> Event {
    Event::Sit { seat, occupant: Occupant::Person(String::new()) }
}

fn computer(seat: usize) -> Event {
    Event::Sit { seat, occupant: Occupant::Computer("easy".to_owned()) }
}

fn open(seats: usize, setup_bytes: usize) -> Event {
    Event::Open { seats: vec![None; seats], setup: "x".repeat(setup_bytes) }
}

/// The host, Bob, Cat, a computer and an open seat.
fn room() -> Log {
    let events = [(HOST, open(5, 0)), (HOST, person(0)), (BOB, person(1)), (CAT, person(2)), (HOST, computer(3))];
    events.into_iter().map(|(by, event)| Entry { by, event }).collect()
}

/// Who of those connected may append `event`, while `away` is not.
fn allowed(event: &Event, away: Option<Author>) -> Vec<Author> {
    let (log, here) = (room(), EVERYONE.into_iter().filter(|&author| Some(author) != away));
    let presence = log.seats().presence(&here);
    here.filter(|&author| log.admit(5, author, event, &presence).is_ok()).collect()
}

#[test]
fn only_the_seated_act_and_anyone_takes_an_open_seat() {
    assert_eq!(allowed(&Event::Act(String::new()), None), [HOST, BOB, CAT]);
    assert_eq!(allowed(&person(4), None), EVERYONE);
    assert_eq!(allowed(&person(1), None), [BOB]);
    assert_eq!(allowed(&person(3), None), []);
    assert_eq!(allowed(&person(5), None), []);
}

#[test]
fn computers_are_the_hosts_to_seat_unless_the_host_is_away() {
    for event in [computer(4), computer(3), Event::Vacate(3)] {
        assert_eq!(allowed(&event, None), [HOST]);
        assert_eq!(allowed(&event, Some(HOST)), [BOB, CAT]);
    }
    assert_eq!(allowed(&computer(1), Some(BOB)), []);
}

#[test]
fn a_seat_is_freed_by_its_holder_or_the_host_and_by_any_player_once_its_holder_is_away() {
    assert_eq!(allowed(&Event::Vacate(1), None), [HOST, BOB]);
    assert_eq!(allowed(&Event::Vacate(1), Some(BOB)), [HOST, CAT]);
    assert_eq!(allowed(&Event::Vacate(0), Some(HOST)), [BOB, CAT]);
    assert_eq!(allowed(&Event::Vacate(4), None), []);
}

#[test]
fn only_an_absent_persons_seat_is_lent_and_sitting_again_ends_the_loan() {
    assert_eq!(allowed(&Event::Lend(1), None), []);
    assert_eq!(allowed(&Event::Lend(1), Some(BOB)), [HOST, CAT]);
    assert_eq!(allowed(&Event::Lend(3), None), []);
    let mut log = room();
    log.push(Entry { by: CAT, event: Event::Lend(1) });
    assert_eq!(log.seats().places()[1], Place::Lent(BOB));
    log.push(Entry { by: BOB, event: person(1) });
    assert_eq!(log.seats().places()[1], Place::Held(BOB));
}

#[test]
fn sizes_are_capped() {
    let admit = |log: &Log, event: Event| log.admit(log.entries().len(), HOST, &event, &Default::default());
    let none = Log::default();
    assert_eq!(admit(&none, open(6, MAX_SETUP_BYTES)), Ok(()));
    assert_eq!(admit(&none, open(6, MAX_SETUP_BYTES + 1)), Err(Refusal::TooLong));
    assert_eq!([admit(&none, open(1, 0)), admit(&none, open(7, 0))], [Err(Refusal::NoSuchSeat); 2]);
    assert_eq!(admit(&room(), Event::Act("x".repeat(MAX_ACT_BYTES + 1))), Err(Refusal::TooLong));
}

#[test]
fn whoever_takes_the_hosts_seat_is_a_host_too_until_the_host_sits_down_again() {
    let mut log = room();
    let mut hosts_after = |by: Author, event: Event| {
        log.push(Entry { by, event });
        Vec::from_iter(EVERYONE.into_iter().filter(|&author| log.seats().is_host(author)))
    };
    assert_eq!(hosts_after(BOB, Event::Vacate(0)), [HOST]);
    assert_eq!(hosts_after(WATCHER, person(0)), [HOST, WATCHER]);
    assert_eq!(hosts_after(HOST, person(4)), [HOST]);
}
