//! One socket's place in a room: what it is told, and what it may change.

use std::{ops::Range, sync::Arc};

use sternhalma_protocol::{
    Author, Closing, Entry, Event, Notice, Place, Presence, PushAddress, Refusal, RelayMessage, RoomCode, Secret,
};
use tokio::sync::watch;

use crate::{
    admission::{Address, RoomRateLimiter},
    codes,
    options::Limits,
    push::Push,
    room::{Room, State, Subscriber},
    store::{Change, Store},
};

/// What a room needs from the rest of the relay.
#[derive(Clone, Copy)]
pub struct Services<'a> {
    pub store: &'a Store,
    pub limits: &'a Limits,
    pub room_limiter: &'a RoomRateLimiter,
    pub push: Option<&'a Arc<Push>>,
}

/// Who has come, and how.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub secret: Secret,
    /// A client of version 1 would stop at a message that it does not know.
    pub knows_version_2: bool,
    pub is_follower: bool,
}

/// It keeps a cursor and no queue, so a slow reader costs no memory.
pub struct Subscription<'a> {
    room: &'a Room,
    services: Services<'a>,
    visitor: Visitor,
    number: u64,
    author: Author,
    /// The author of its secret, which differs if that is a seat key.
    alias: Author,
    changes: watch::Receiver<()>,
    /// How many entries it has been sent, and the last presence.
    cursor: usize,
    presence: Presence,
}

impl<'a> Subscription<'a> {
    /// Lets a socket in, and gives its welcome. When the relay `is_crowded`, only those who come to play get in.
    pub async fn join(
        room: &'a Room,
        services: Services<'a>,
        visitor: Visitor,
        is_crowded: bool,
    ) -> Result<(Self, Vec<RelayMessage>), Closing> {
        room.load(services.store).await.ok_or(Closing::Storage)?;
        let mut state = room.state.lock();
        let alias = room.author_for(visitor.secret);
        let author = state.behind(alias);
        let is_kept_out = match visitor.is_follower {
            true => is_crowded,
            false => {
                !state.belongs(author) && (is_crowded || state.presence().watchers >= services.limits.max_watchers)
            }
        };
        if is_kept_out {
            return Err(Closing::Crowded);
        }
        let number = state.add_socket(author, visitor.is_follower);
        room.changes.send_replace(());

        let (log, presence, changes) = (state.log.entries().to_vec(), state.presence(), room.changes.subscribe());
        let joined = Self {
            room,
            services,
            visitor,
            number,
            author,
            alias,
            changes,
            cursor: log.len(),
            presence: presence.clone(),
        };
        let mut welcome = Vec::from_iter(joined.times(&state, 0..log.len()));
        welcome.push(RelayMessage::Welcome { you: author, log, presence });
        let push = services.push.filter(|_| visitor.knows_version_2);
        welcome.extend(push.map(|push| RelayMessage::PushKey(push.public_key.clone())));
        Ok((joined, welcome))
    }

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
        // Its seat key has ended, and it must come back as whoever it is now.
        if state.behind(self.alias) != self.author {
            return Err(Closing::Restarting);
        }
        let mut updates = Vec::new();
        let presence = state.presence();
        if presence != self.presence {
            self.presence.clone_from(&presence);
            updates.push(RelayMessage::Presence(presence));
        }
        if let unseen @ [_, ..] = &state.log.entries()[self.cursor..] {
            updates.extend(self.times(&state, self.cursor..self.cursor + unseen.len()));
            updates.push(RelayMessage::Appended { at: self.cursor, entries: unseen.to_vec() });
            self.cursor += unseen.len();
        }
        Ok(updates)
    }

    /// The time alone, for a client that takes it.
    pub fn time_now(&self) -> Option<RelayMessage> {
        self.times(&self.room.state.lock(), self.cursor..self.cursor)
    }

    fn times(&self, state: &State, entries: Range<usize>) -> Option<RelayMessage> {
        let (at, clock) = (entries.start, self.services.store.clock);
        self.visitor.knows_version_2.then(|| RelayMessage::Times {
            at,
            times: state.times[entries].to_vec(),
            now: clock.now(),
        })
    }

    pub fn change(&self, change: impl FnOnce(&mut Subscriber)) {
        if let Some(socket) = self.room.state.lock().sockets.iter_mut().find(|socket| socket.number == self.number) {
            change(socket);
        }
        self.room.changes.send_replace(());
    }

    /// Commits, and only then publishes. It must be awaited to its end, or memory would fall behind the store.
    pub async fn append(&self, address: Address, at: usize, event: Event) -> Result<(), Refusal> {
        let Self { room, services, .. } = *self;
        let _turn = room.is_loaded.lock().await;
        let (takes_last_seat, unseats) = {
            let state = room.state.lock();
            state.log.admit(at, self.author, &event, &state.presence())?;
            (matches!(event, Event::Sit { seat, .. } if open_seats(&state).eq([seat])), unseated_by(&event, &state))
        };
        if at >= services.limits.max_entries {
            return Err(Refusal::LogFull);
        }
        if at == 0 && !services.room_limiter.try_take(address) {
            return Err(Refusal::TooManyRooms);
        }

        let (entry, time) = (Entry { by: self.author, event }, services.store.clock.now());
        services
            .store
            .write(Change::Entry { room: room.id, at, entry: entry.clone(), time, takes_last_seat, unseats })
            .await?;
        let state = &mut *room.state.lock();
        state.log.push(entry);
        state.times.push(time);
        state.aliases.retain(|&(_, author)| Some(author) != unseats);
        room.changes.send_replace(());
        if at == 0 {
            tracing::info!(room = room.label(), "room opened");
        }
        Ok(())
    }

    /// Each person is woken once, and nobody who is looking at the room.
    pub fn wake(&self, seats: &[(usize, Notice)]) {
        let Some(push) = self.services.push else { return };
        let (state, mut woken) = (self.room.state.lock(), Vec::new());
        for &(seat, notice) in seats {
            if let Some(holder) = state.log.seats().places().get(seat).and_then(|place| place.holder())
                && !woken.contains(&holder)
                && !state.is_looking(holder)
            {
                woken.push(holder);
                push.wake(self.room.id, holder, notice);
            }
        }
    }

    pub async fn code(&self) -> Option<RoomCode> {
        let _turn = self.room.is_loaded.lock().await;
        if !self.belongs() || open_seats(&self.room.state.lock()).next().is_none() {
            return None;
        }
        codes::issue(self.services.store, self.services.limits, self.room.id).await
    }

    /// It is the same however often it is asked for and passed on, until any seat is freed.
    pub async fn seat_key(&self) -> Option<Secret> {
        let Self { room, author, visitor, .. } = *self;
        let _turn = room.is_loaded.lock().await;
        if !room.state.lock().log.seats().is_seated(author) {
            return None;
        }
        let key = if self.alias == author { room.seat_key_for(visitor.secret) } else { visitor.secret };
        let alias = room.author_for(key);
        if room.state.lock().behind(alias) != author {
            self.services.store.write(Change::Alias { room: room.id, alias, author }).await.ok()?;
            room.state.lock().aliases.push((alias, author));
        }
        Some(key)
    }

    /// Gives whether pushes will go there.
    pub async fn subscribe(&self, address: PushAddress) -> bool {
        let (store, room, author) = (self.services.store, self.room.id, self.author);
        if !self.belongs() || !self.services.push.is_some_and(|push| push.accepts(&address)) {
            return false;
        }
        // A page asks each time that it connects.
        let known = store.read(move |database| database.push_addresses(room, author)).await;
        known.is_some_and(|known| known.contains(&address))
            || store.write(Change::Subscribe { room, author, address }).await.is_ok()
    }

    fn belongs(&self) -> bool {
        self.room.state.lock().belongs(self.author)
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        self.room.state.lock().sockets.retain(|socket| socket.number != self.number);
        self.room.changes.send_replace(());
    }
}

fn unseated_by(event: &Event, state: &State) -> Option<Author> {
    let (&Event::Vacate(seat), places) = (event, state.log.seats().places()) else { return None };
    places[seat].holder().filter(|&holder| places.iter().filter(|place| place.holder() == Some(holder)).count() == 1)
}

fn open_seats(state: &State) -> impl Iterator<Item = usize> {
    (0..).zip(state.log.seats().places()).filter(|&(_, &place)| place == Place::Open).map(|(seat, _)| seat)
}
