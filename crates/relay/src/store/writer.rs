//! The database's thread. A commit waits for the disk, so all the appends that queue up meanwhile share the next.

use std::{
    collections::HashSet,
    sync::{Arc, mpsc::Receiver},
    time::{Duration, Instant, SystemTime},
};

use anyhow::Result;
use sternhalma_protocol::{Entry, Refusal, RoomId};
use tokio::sync::oneshot::Sender;

use super::database::{Database, Row};
use crate::metrics::Metrics;

type AppendReply = Sender<Result<(), Refusal>>;

/// A job that fails drops its sender.
pub enum Job {
    Append(Row, AppendReply),
    Other(Task),
}

pub enum Task {
    Read(RoomId, Sender<Vec<Entry>>),
    Expire { age: Duration, in_use: HashSet<RoomId>, reply: Sender<usize> },
    Check(Sender<()>),
}

pub struct Writer {
    database: Database,
    rooms: usize,
    max_rooms: usize,
    last_write_failed: bool,
    metrics: Arc<Metrics>,
}

impl Writer {
    pub fn new(database: Database, max_rooms: usize, metrics: Arc<Metrics>) -> Result<Self> {
        let rooms = database.count_rooms()?;
        metrics.stored_rooms.set(rooms as i64);
        Ok(Self { database, rooms, max_rooms, last_write_failed: false, metrics })
    }

    /// Putting the appends first is safe: a room that is being appended to is neither read nor expired.
    pub fn run(mut self, queue: &Receiver<Job>) {
        while let Ok(first) = queue.recv() {
            let (mut appends, mut others) = (Vec::new(), Vec::new());
            for job in [first].into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Append(row, reply) => appends.push((row, reply)),
                    Job::Other(task) => others.push(task),
                }
            }
            self.commit(appends);
            for task in others {
                if let Err(error) = self.run_task(task) {
                    tracing::error!(error = format!("{error:#}"), "the database failed");
                }
            }
        }
    }

    fn commit(&mut self, appends: Vec<(Row, AppendReply)>) {
        let mut rooms = self.rooms;
        let (mut rows, mut replies) = (Vec::new(), Vec::new());
        for (row, reply) in appends {
            if row.opens_room() && rooms >= self.max_rooms {
                let _ = reply.send(Err(Refusal::TooManyRooms));
            } else {
                rooms += usize::from(row.opens_room());
                rows.push(row);
                replies.push(reply);
            }
        }
        if rows.is_empty() {
            return;
        }

        let started = Instant::now();
        let outcome = self.database.append(&rows, SystemTime::now());
        self.last_write_failed = outcome.is_err();
        if let Err(error) = outcome {
            tracing::error!(error = format!("{error:#}"), entries = rows.len(), "a commit failed");
            return;
        }
        self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        self.metrics.entries.inc_by(rows.len() as u64);
        self.set_rooms(rooms);
        for reply in replies {
            let _ = reply.send(Ok(()));
        }
    }

    fn run_task(&mut self, task: Task) -> Result<()> {
        match task {
            Task::Read(room, reply) => {
                let _ = reply.send(self.database.read(room)?);
            }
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
