//! The database's thread. A commit waits for the disk, so all the changes that queue up meanwhile share the next.

use std::{
    collections::HashSet,
    sync::{Arc, mpsc::Receiver},
    time::{Duration, Instant, SystemTime},
};

use anyhow::Result;
use sternhalma_protocol::{Refusal, RoomId};
use tokio::sync::oneshot::Sender;

use super::{change::Change, database::Database};
use crate::{clock::Clock, metrics::Metrics};

type WriteReply = Sender<Result<(), Refusal>>;
type Query = Box<dyn FnOnce(&Database) -> Result<()> + Send>;

/// A job that fails drops its sender.
pub enum Job {
    Write(Change, WriteReply),
    Other(Task),
}

pub enum Task {
    Read(Query),
    Expire { age: Duration, in_use: HashSet<RoomId>, reply: Sender<usize> },
    Check(Sender<()>),
}

pub struct Writer {
    database: Database,
    clock: Clock,
    rooms: usize,
    max_rooms: usize,
    last_write_failed: bool,
    metrics: Arc<Metrics>,
}

impl Writer {
    pub fn new(database: Database, clock: Clock, max_rooms: usize, metrics: Arc<Metrics>) -> Result<Self> {
        let rooms = database.count_rooms()?;
        metrics.stored_rooms.set(rooms as i64);
        Ok(Self { database, clock, rooms, max_rooms, last_write_failed: false, metrics })
    }

    /// Putting the changes first is safe: a room that is being changed is neither loaded nor expired.
    pub fn run(mut self, queue: &Receiver<Job>) {
        while let Ok(first) = queue.recv() {
            let (mut writes, mut others) = (Vec::new(), Vec::new());
            for job in [first].into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Write(change, reply) => writes.push((change, reply)),
                    Job::Other(task) => others.push(task),
                }
            }
            self.commit(writes);
            for task in others {
                if let Err(error) = self.run_task(task) {
                    tracing::error!(error = format!("{error:#}"), "the database failed");
                }
            }
        }
    }

    fn commit(&mut self, writes: Vec<(Change, WriteReply)>) {
        let mut rooms = self.rooms;
        let (mut changes, mut replies) = (Vec::new(), Vec::new());
        for (change, reply) in writes {
            if change.opens_room() && rooms >= self.max_rooms {
                let _ = reply.send(Err(Refusal::TooManyRooms));
            } else {
                rooms += usize::from(change.opens_room());
                changes.push(change);
                replies.push(reply);
            }
        }
        if changes.is_empty() {
            return;
        }

        let started = Instant::now();
        let outcome = self.database.write(&changes, self.clock.now());
        self.last_write_failed = outcome.is_err();
        if let Err(error) = outcome {
            tracing::error!(error = format!("{error:#}"), changes = changes.len(), "a commit failed");
            return;
        }
        self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        let entries = changes.iter().filter(|change| matches!(change, Change::Entry { .. }));
        self.metrics.entries.inc_by(entries.count() as u64);
        self.set_rooms(rooms);
        for reply in replies {
            let _ = reply.send(Ok(()));
        }
    }

    fn run_task(&mut self, task: Task) -> Result<()> {
        match task {
            Task::Read(query) => query(&self.database)?,
            Task::Expire { age, in_use, reply } => {
                let cutoff = SystemTime::now().checked_sub(age).unwrap_or(SystemTime::UNIX_EPOCH);
                let count = self.database.expire(cutoff, &in_use)?;
                if count > 0 {
                    self.set_rooms(self.rooms.saturating_sub(count));
                    tracing::info!(count, "rooms expired");
                }
                let _ = reply.send(count);
            }
            Task::Check(reply) => {
                self.database.read(RoomId::from_bytes([0; 16]))?;
                if self.last_write_failed {
                    // A relay that is taken out of service gets no append to show that it has recovered.
                    self.database.probe_write()?;
                    self.last_write_failed = false;
                }
                let _ = reply.send(());
            }
        }
        Ok(())
    }

    fn set_rooms(&mut self, rooms: usize) {
        self.rooms = rooms;
        self.metrics.stored_rooms.set(rooms as i64);
    }
}
