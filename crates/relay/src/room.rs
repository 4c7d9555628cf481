//! A room that someone is connected to: its log in memory, and its sockets.

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use sternhalma_protocol::{Author, Closing, Entry, Event, Log, Presence, Refusal, RelayMessage, RoomId, Secret};
use tokio::sync::watch;

use crate::{admission::Address, hub::Hub};

/// Past this a client's oldest socket makes way, as it is most likely a dead one.
const SOCKETS_PER_AUTHOR: usize = 8;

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
    sockets: Vec<Visitor>,
    sockets_ever: u64,
}

struct Visitor {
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
    pub async fn enter(
        &self,
        hub: &Hub,
        secret: Secret,
        is_crowded: bool,
    ) -> Result<(Visit<'_>, RelayMessage), Closing> {
        let mut is_loaded = self.is_loaded.lock().await;
        if !*is_loaded {
            let entries = hub.store.read(self.id).await.ok_or(Closing::Storage)?;
            self.state.lock().log = entries.into_iter().collect();
            *is_loaded = true;
        }

        let author = self.stamp(secret);
        let mut state = self.state.lock();
        let belongs = state.log.seats().is_seated(author) || state.log.seats().host() == Some(author);
        if !belongs && (is_crowded || state.presence().watchers >= hub.limits.max_watchers) {
            return Err(Closing::Crowded);
        }
        let own: Vec<usize> = (0..state.sockets.len()).filter(|&index| state.sockets[index].author == author).collect();
        if own.len() >= SOCKETS_PER_AUTHOR {
            state.sockets.remove(own[0]);
        }
        state.sockets_ever += 1;
        let number = state.sockets_ever;
        state.sockets.push(Visitor { number, author, is_idle: false });
        self.changes.send_replace(());

        let (log, presence) = (state.log.entries().to_vec(), state.presence());
        let changes = self.changes.subscribe();
        let visit = Visit { room: self, number, author, changes, cursor: log.len(), presence: presence.clone() };
        Ok((visit, RelayMessage::Welcome { you: author, log, presence }))
    }

    /// Differs from room to room, so that logs cannot be matched up.
    fn stamp(&self, secret: Secret) -> Author {
        let hash = Sha256::new().chain_update(self.id.to_bytes()).chain_update(secret.to_bytes()).finalize();
        Author::from_bytes(*hash.first_chunk().expect("SHA-256 has 32 bytes"))
    }
}

/// One socket's stay. It keeps a cursor and no queue, so a slow reader costs no memory.
pub struct Visit<'a> {
    room: &'a Room,
    number: u64,
    author: Author,
    changes: watch::Receiver<()>,
    /// How many entries it has been sent, and the last presence.
    cursor: usize,
    presence: Presence,
}

impl Visit<'_> {
    /// Waits until there may be [`Visit::news`].
    pub async fn changed(&mut self) {
        self.changes.changed().await.expect("the room outlives its visits");
    }

    /// What the socket has not been told yet.
    pub fn news(&mut self) -> Result<Vec<RelayMessage>, Closing> {
        self.changes.mark_unchanged();
        let state = self.room.state.lock();
        if !state.sockets.iter().any(|socket| socket.number == self.number) {
            return Err(Closing::Replaced);
        }
        let mut news = Vec::new();
        let presence = state.presence();
        if presence != self.presence {
            self.presence.clone_from(&presence);
            news.push(RelayMessage::Presence(presence));
        }
        if let unseen @ [_, ..] = &state.log.entries()[self.cursor..] {
            news.push(RelayMessage::Appended { at: self.cursor, entries: unseen.to_vec() });
            self.cursor += unseen.len();
        }
        Ok(news)
    }

    pub fn set_idle(&self, is_idle: bool) {
        if let Some(socket) = self.room.state.lock().sockets.iter_mut().find(|socket| socket.number == self.number) {
            socket.is_idle = is_idle;
        }
        self.room.changes.send_replace(());
    }

    /// Commits, and only then publishes. It must be awaited to its end, or memory would fall behind the store.
    pub async fn append(&self, hub: &Hub, address: Address, at: usize, event: Event) -> Result<(), Refusal> {
        let room = self.room;
        let _turn = room.is_loaded.lock().await;
        {
            let state = room.state.lock();
            state.log.admit(at, self.author, &event, &state.presence())?;
        }
        if at >= hub.limits.max_entries {
            return Err(Refusal::LogFull);
        }
        if at == 0 && !hub.room_allowance.take(address) {
            return Err(Refusal::TooManyRooms);
        }

        let entry = Entry { by: self.author, event };
        hub.store.append(room.id, at, &entry).await?;
        room.state.lock().log.push(entry);
        room.changes.send_replace(());
        if at == 0 {
            tracing::info!(room = room.label(), "room opened");
        }
        Ok(())
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.room.state.lock().sockets.retain(|socket| socket.number != self.number);
        self.room.changes.send_replace(());
    }
}
