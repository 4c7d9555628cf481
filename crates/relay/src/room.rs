//! A room that someone is connected to: its log in memory, and its sockets.

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use sternhalma_protocol::{Author, Event, Log, Moment, Presence, RoomId, Secret};
use tokio::sync::watch;

use crate::store::Store;

/// Past this a client's oldest socket makes way, as it is most likely a dead one.
const SOCKETS_PER_AUTHOR: usize = 8;

pub struct Room {
    pub id: RoomId,
    /// Whether the log has been read. It is held while the store is busy with this room, so changes take turns.
    pub is_loaded: tokio::sync::Mutex<bool>,
    pub state: Mutex<State>,
    pub changes: watch::Sender<()>,
}

#[derive(Default)]
pub struct State {
    /// Only what is committed.
    pub log: Log,
    /// One for each entry.
    pub times: Vec<Moment>,
    /// The author of each seat key, and whom it stands for.
    pub aliases: Vec<(Author, Author)>,
    /// Oldest first.
    pub sockets: Vec<Subscriber>,
    last_number: u64,
}

pub struct Subscriber {
    pub number: u64,
    author: Author,
    is_follower: bool,
    pub is_idle: bool,
    pub is_hidden: bool,
}

impl State {
    pub fn presence(&self) -> Presence {
        let seats = self.log.seats();
        // An idle watcher still counts towards the cap.
        let is_counted =
            |socket: &&Subscriber| !socket.is_follower && (!socket.is_idle || !seats.is_seated(socket.author));
        seats.presence(&self.sockets.iter().filter(is_counted).map(|socket| socket.author))
    }

    /// Whether `author` has a seat, or opened the room.
    pub fn belongs(&self, author: Author) -> bool {
        self.log.seats().is_seated(author) || self.log.seats().host() == Some(author)
    }

    pub fn is_looking(&self, author: Author) -> bool {
        let is_looking = |socket: &Subscriber| !(socket.is_follower || socket.is_idle || socket.is_hidden);
        self.sockets.iter().any(|socket| socket.author == author && is_looking(socket))
    }

    /// Whom `author` stands for.
    pub fn behind(&self, author: Author) -> Author {
        self.aliases.iter().find(|&&(alias, _)| alias == author).map_or(author, |&(_, own)| own)
    }

    /// Gives the socket's number.
    pub fn add_socket(&mut self, author: Author, is_follower: bool) -> u64 {
        let is_alike = |socket: &Subscriber| socket.author == author && socket.is_follower == is_follower;
        if self.sockets.iter().filter(|socket| is_alike(socket)).count() >= SOCKETS_PER_AUTHOR
            && let Some(oldest) = self.sockets.iter().position(is_alike)
        {
            self.sockets.remove(oldest);
        }
        self.last_number += 1;
        self.sockets.push(Subscriber {
            number: self.last_number,
            author,
            is_follower,
            is_idle: false,
            is_hidden: false,
        });
        self.last_number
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

    /// Reads the room, unless that has been done. Nothing if the database failed.
    pub async fn load(&self, store: &Store) -> Option<()> {
        let (id, mut is_loaded) = (self.id, self.is_loaded.lock().await);
        if !*is_loaded {
            let stored = store.read(move |database| database.read(id)).await?;
            let state = &mut *self.state.lock();
            (state.log, state.times, state.aliases) =
                (stored.entries.into_iter().collect(), stored.times, stored.aliases);
            *is_loaded = true;
        }
        Some(())
    }

    /// Differs from room to room, so that logs cannot be matched up.
    pub fn author_for(&self, secret: Secret) -> Author {
        Author::from_bytes(self.hash(secret, ""))
    }

    /// It tells nothing of `secret`, and so opens no seat in another room. A key that has ended is never made again.
    pub fn seat_key_for(&self, secret: Secret) -> Secret {
        let freed =
            self.state.lock().log.entries().iter().filter(|entry| matches!(entry.event, Event::Vacate(_))).count();
        Secret::from_bytes(self.hash(secret, &format!("seat key {freed}")))
    }

    fn hash(&self, secret: Secret, purpose: &str) -> [u8; 16] {
        let hash = Sha256::new().chain_update(self.id.to_bytes()).chain_update(secret.to_bytes()).chain_update(purpose);
        *hash.finalize().first_chunk().expect("SHA-256 has 32 bytes")
    }
}
