//! The rooms on disk. One thread owns the database, and does the jobs in the order they were queued.

mod database;
mod schema;
mod writer;

use std::{
    collections::HashSet,
    path::Path,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::Result;
use sternhalma_protocol::{Entry, Refusal, RoomId};
use tokio::sync::oneshot;

use self::{
    database::{Database, Row},
    writer::{Job, Task, Writer},
};
use crate::{metrics::Metrics, options::Limits};

/// Every job is queued when its method is called, not when it is awaited. A failure is logged, and gives nothing.
pub struct Store {
    jobs: mpsc::Sender<Job>,
}

impl Store {
    /// The thread ends when the store is dropped.
    pub fn open(path: &Path, limits: &Limits, metrics: &Arc<Metrics>) -> Result<(Self, JoinHandle<()>)> {
        let writer =
            Writer::new(Database::open(path, limits.max_megabytes.get())?, limits.max_rooms, Arc::clone(metrics))?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned()).spawn(move || writer.run(&queue))?;
        Ok((Self { jobs }, thread))
    }

    /// A room that does not exist has no entries.
    pub fn read(&self, room: RoomId) -> impl Future<Output = Option<Vec<Entry>>> + use<> {
        self.queue(move |reply| Job::Other(Task::Read(room, reply)))
    }

    /// Succeeds once the entry would survive a power cut.
    pub fn append(&self, room: RoomId, at: usize, entry: &Entry) -> impl Future<Output = Result<(), Refusal>> + use<> {
        let row = Row::of(room, at, entry);
        let stored = self.queue(move |reply| Job::Append(row, reply));
        async { stored.await.unwrap_or(Err(Refusal::Storage)) }
    }

    /// Removes some of the rooms with no entry newer than `age`, and says how many.
    pub fn expire(&self, age: Duration, in_use: HashSet<RoomId>) -> impl Future<Output = Option<usize>> + use<> {
        self.queue(move |reply| Job::Other(Task::Expire { age, in_use, reply }))
    }

    /// Whether the database can be read, and written if its last commit failed.
    pub async fn is_healthy(&self) -> bool {
        self.queue(|reply| Job::Other(Task::Check(reply))).await.is_some()
    }

    fn queue<T, F>(&self, job: F) -> impl Future<Output = Option<T>> + use<T, F>
    where
        F: FnOnce(oneshot::Sender<T>) -> Job,
    {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(job(reply));
        async { answer.await.ok() }
    }
}
