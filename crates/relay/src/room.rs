//! A room that someone is connected to: its log in memory, and its sockets.

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use sternhalma_protocol::{Author, Closing, Entry, Event, Log, Presence, Refusal, RelayMessage, RoomId, Secret};
use tokio::sync::watch;

use crate::{
    admission::{Address, RoomRateLimiter},
    options::Limits,
    store::Store,
};

/// Past this a client's oldest socket makes way, as it is most likely a dead one.
const SOCKETS_PER_AUTHOR: usize = 8;

/// What a room needs from the rest of the relay.
#[derive(Clone, Copy)]
pub struct Services<'a> {
    pub store: &'a Store,
    pub limits: &'a Limits,
    pub room_limiter: &'a RoomRateLimiter,
}

pub struct Room {
    pub id: RoomId,
    /// Whether the log has been read. It is held while the store is busy with this room, so appends take turns.
    is_loaded: tokio::sync::Mutex<bool>,
    state: Mutex<State>,
    changes: watch::Sender<()>,
}

#[derive(Default)]
struct State {
    /// Only what is committed.
    log: Log,
    /// Oldest first.
    sockets: Vec<Subscriber>,
    last_number: u64,
}

struct Subscriber {
    number: u64,
    author: Author,
    is_idle: bool,
}

impl State {
    fn presence(&self) -> Presence {
        let seats = self.log.seats();
        // An idle watcher still counts towards the cap.
        let counted = self.sockets.iter().filter(|socket| !socket.is_idle || !seats.is_seated(socket.author));
        seats.presence(&counted.map(|socket| socket.author))
    }
}

impl Room {
    pub fn new(id: RoomId) -> Self {
        Self { id, is_loaded: false.into(), state: Mutex::default(), changes: watch::Sender::new(()) }
    }

    /// Enough of the id to follow a room through the logs, and too little to enter it.
    pub fn label(&self) -> String {
        self.id.to_string()[..8].to_owned()
    }

    /// Lets a socket in, and gives its welcome. When the relay `is_crowded`, only those who belong here get in.
    pub async fn join<'a>(
        &'a self,
        services: Services<'a>,
        secret: Secret,
        is_crowded: bool,
    ) -> Result<(Subscription<'a>, RelayMessage), Closing> {
        let mut is_loaded = self.is_loaded.lock().await;
        if !*is_loaded {
            let entries = services.store.read(self.id).await.ok_or(Closing::Storage)?;
            self.state.lock().log = entries.into_iter().collect();
            *is_loaded = true;
        }

        let author = self.author_for(secret);
        let mut state = self.state.lock();
        let belongs = state.log.seats().is_seated(author) || state.log.seats().host() == Some(author);
        if !belongs && (is_crowded || state.presence().watchers >= services.limits.max_watchers) {
            return Err(Closing::Crowded);
        }
        let own: Vec<usize> = (0..state.sockets.len()).filter(|&index| state.sockets[index].author == author).collect();
        if own.len() >= SOCKETS_PER_AUTHOR {
            state.sockets.remove(own[0]);
        }
        state.last_number += 1;
        let number = state.last_number;
        state.sockets.push(Subscriber { number, author, is_idle: false });
        self.changes.send_replace(());

        let (log, presence) = (state.log.entries().to_vec(), state.presence());
        let changes = self.changes.subscribe();
        let subscription = Subscription {
            room: self,
            services,
            number,
            author,
            changes,
            cursor: log.len(),
            presence: presence.clone(),
        };
        Ok((subscription, RelayMessage::Welcome { you: author, log, presence }))
    }

    /// Differs from room to room, so that logs cannot be matched up.
    fn author_for(&self, secret: Secret) -> Author {
        let hash = Sha256::new().chain_update(self.id.to_bytes()).chain_update(secret.to_bytes()).finalize();
        Author::from_bytes(*hash.first_chunk().expect("SHA-256 has 32 bytes"))
    }
}

/// One socket's place in a room. It keeps a cursor and no queue, so a slow reader costs no memory.
pub struct Subscription<'a> {
    room: &'a Room,
    services: Services<'a>,
    number: u64,
    author: Author,
    changes: watch::Receiver<()>,
    /// How many entries it has been sent, and the last presence.
    cursor: usize,
    presence: Presence,
}

impl Subscription<'_> {
    /// Waits until there may be [`Subscription::updates`].
    pub async fn changed(&mut self) {
        self.changes.changed().await.expect("the room outlives its subscriptions");
    }

    /// What the socket has not been told yet.
    pub fn updates(&mut self) -> Result<Vec<RelayMessage>, Closing> {
        self.changes.mark_unchanged();
        let state = self.room.state.lock();
        if !state.sockets.iter().any(|socket| socket.number == self.number) {
            return Err(Closing::Replaced);
        }
        let mut updates = Vec::new();
        let presence = state.presence();
        if presence != self.presence {
            self.presence.clone_from(&presence);
            updates.push(RelayMessage::Presence(presence));
        }
        if let unseen @ [_, ..] = &state.log.entries()[self.cursor..] {
            updates.push(RelayMessage::Appended { at: self.cursor, entries: unseen.to_vec() });
            self.cursor += unseen.len();
        }
        Ok(updates)
    }

    pub fn set_idle(&self, is_idle: bool) {
        if let Some(socket) = self.room.state.lock().sockets.iter_mut().find(|socket| socket.number == self.number) {
            socket.is_idle = is_idle;
        }
        self.room.changes.send_replace(());
    }

    /// Commits, and only then publishes. It must be awaited to its end, or memory would fall behind the store.
    pub async fn append(&self, address: Address, at: usize, event: Event) -> Result<(), Refusal> {
        let Self { room, services, .. } = *self;
        let _turn = room.is_loaded.lock().await;
        {
            let state = room.state.lock();
            state.log.admit(at, self.author, &event, &state.presence())?;
        }
        if at >= services.limits.max_entries {
            return Err(Refusal::LogFull);
        }
        if at == 0 && !services.room_limiter.try_take(address) {
            return Err(Refusal::TooManyRooms);
        }

        let entry = Entry { by: self.author, event };
        services.store.append(room.id, at, &entry).await?;
        room.state.lock().log.push(entry);
        room.changes.send_replace(());
        if at == 0 {
            tracing::info!(room = room.label(), "room opened");
        }
        Ok(())
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        self.room.state.lock().sockets.retain(|socket| socket.number != self.number);
        self.room.changes.send_replace(());
    }
}
