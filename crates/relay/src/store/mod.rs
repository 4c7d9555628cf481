//! The rooms on disk. One thread owns the database, and does the jobs in the order they were queued.

mod change;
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
use sternhalma_protocol::{Refusal, RoomId};
use tokio::sync::oneshot;

pub use self::change::Change;
use self::{
    database::Database,
    writer::{Job, Task, Writer},
};
use crate::{clock::Clock, metrics::Metrics, options::Limits};

/// Every job is queued when its method is called, not when it is awaited. A failure is logged, and gives nothing.
#[derive(Clone)]
pub struct Store {
    pub clock: Clock,
    jobs: mpsc::Sender<Job>,
}

impl Store {
    /// The thread ends when the store and its clones are dropped.
    pub fn open(path: &Path, limits: &Limits, metrics: &Arc<Metrics>) -> Result<(Self, JoinHandle<()>)> {
        let database = Database::open(path, limits.max_megabytes.get())?;
        let clock = Clock::resume(database.running_ms()?);
        let writer = Writer::new(database, clock, limits.max_rooms, Arc::clone(metrics))?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned()).spawn(move || writer.run(&queue))?;
        Ok((Self { clock, jobs }, thread))
    }

    pub fn read<T, Q>(&self, query: Q) -> impl Future<Output = Option<T>> + use<T, Q>
    where
        T: Send + 'static,
        Q: FnOnce(&Database) -> Result<T> + Send + 'static,
    {
        self.queue(move |reply: oneshot::Sender<T>| {
            Job::Other(Task::Read(Box::new(move |database| query(database).map(|answer| drop(reply.send(answer))))))
        })
    }

    /// Succeeds once the change would survive a power cut.
    pub fn write(&self, change: Change) -> impl Future<Output = Result<(), Refusal>> + use<> {
        let stored = self.queue(move |reply| Job::Write(change, reply));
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
