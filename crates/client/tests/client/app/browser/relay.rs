use std::{collections::HashMap, mem};

use sternhalma_client::{
    app::Input,
    play,
    room::{self, Intent},
};
use sternhalma_protocol::{
    Author, ClientMessage, Entry, Event, Finding, Log, Moment, Notice, Place, RelayMessage, RoomCode, RoomId, Secret,
};

use super::tab::{Socket, Tab};

/// Which of a tab's sockets a message comes by.
type Route = Box<dyn Fn(room::Input) -> Input>;

/// A relay that answers only when it is told to. A clone is a backup.
#[derive(Clone)]
pub struct Relay {
    rooms: HashMap<RoomId, (Log, Vec<Moment>)>,
    pub now: Moment,
    /// Each seat that it has been asked to wake.
    pub woken: Vec<(usize, Notice)>,
    pub subscriptions: usize,
}

impl Default for Relay {
    fn default() -> Self {
        Self { rooms: HashMap::new(), now: Moment::new(1 << 30, 1 << 40), woken: Vec::new(), subscriptions: 0 }
    }
}

impl Relay {
    /// Ann has opened a room for `query`, and Bob has joined it.
    pub fn with_friends(query: &str) -> (Self, Tab, Tab) {
        let (mut relay, mut ann) = (Self::default(), Tab::at(&format!("#/room/new?{query}")));
        let mut bob = Tab::at(ann.address());
        relay.serve(&mut [&mut ann, &mut bob]);
        bob.intend(Intent::Join("Bob".into()));
        relay.serve(&mut [&mut ann, &mut bob]);
        (relay, ann, bob)
    }

    /// Answers until there is no more to say. Any other tab counts as gone.
    pub fn serve(&mut self, tabs: &mut [&mut Tab]) {
        for _ in 0..100 {
            let mut is_quiet = true;
            for index in 0..tabs.len() {
                let sockets = tabs.iter().filter_map(|tab| tab.pending.socket.as_ref());
                let present: Vec<(RoomId, Author)> = sockets.map(|socket| (socket.room, author(socket))).collect();
                let inputs = self.inputs_for(tabs[index], &present);
                is_quiet &= inputs.iter().all(|(_, message)| matches!(message, RelayMessage::Presence(_)));
                for (wrap, message) in inputs {
                    tabs[index].send(wrap(room::Input::Heard(message)));
                }
                let pending = &tabs[index].pending;
                is_quiet &= pending.socket.iter().chain(&pending.followed).all(|socket| socket.unsent.is_empty());
            }
            if is_quiet {
                return;
            }
        }
        panic!("the pages never stop talking");
    }

    /// Time passes for the relay and for `tabs`, which see their clocks move.
    pub fn pass_ms(&mut self, ms: u64, tabs: &mut [&mut Tab]) {
        self.now = self.now.after(ms);
        for tab in tabs.iter_mut() {
            tab.pass_ms(ms);
        }
        self.serve(tabs);
    }

    /// Appends as a page that follows no rules would.
    pub fn forge(&mut self, tab: &Tab, act: &str) {
        let socket = tab.pending.socket.as_ref().unwrap();
        let (log, times) = self.rooms.get_mut(&socket.room).unwrap();
        log.push(Entry { by: author(socket), event: Event::Act(act.to_owned()) });
        times.push(self.now);
    }

    fn inputs_for(&mut self, tab: &mut Tab, present: &[(RoomId, Author)]) -> Vec<(Route, RelayMessage)> {
        let mut inputs: Vec<(Route, _)> = Vec::new();
        for message in tab.pending.socket.iter_mut().flat_map(|socket| self.answer(socket, present)) {
            inputs.push((Box::new(|input| Input::Play(play::Input::Room(input))), message));
        }
        for socket in &mut tab.pending.followed {
            let room = socket.room;
            for message in self.answer(socket, present) {
                inputs.push((Box::new(move |input| Input::Followed(room, input)), message));
            }
        }
        if let Some(code) = tab.pending.code {
            let room = self.rooms.iter().find(|&(&room, (log, _))| code_of(room, log) == Some(code));
            inputs.push((
                Box::new(Input::Finder),
                RelayMessage::Found(room.map_or(Finding::Unknown, |(&room, _)| Finding::Room(room))),
            ));
        }
        inputs
    }

    fn answer(&mut self, socket: &mut Socket, present: &[(RoomId, Author)]) -> Vec<RelayMessage> {
        let ((log, times), room, now) = (self.rooms.entry(socket.room).or_default(), socket.room, self.now);
        let present = present.iter().filter(|socket| socket.0 == room).map(|socket| socket.1);
        let (you, presence) = (author(socket), log.seats().presence(&present));
        let Some(heard) = socket.heard else {
            socket.heard = Some(log.entries().len());
            let welcome = RelayMessage::Welcome { you, log: log.entries().to_vec(), presence };
            return vec![
                RelayMessage::Times { at: 0, times: times.clone(), now },
                welcome,
                RelayMessage::PushKey("key".into()),
            ];
        };
        let mut replies = Vec::new();
        for message in mem::take(&mut socket.unsent) {
            let (at, event, wake) = match message {
                ClientMessage::Append { at, event } => (at, event, Vec::new()),
                ClientMessage::AppendAndWake { at, event, wake } => (at, event, wake),
                other => {
                    self.subscriptions += usize::from(matches!(other, ClientMessage::Subscribe(_)));
                    replies.extend(reply(&other, room, log, you));
                    continue;
                }
            };
            match log.admit(at, you, &event, &presence) {
                Ok(()) => {
                    log.push(Entry { by: you, event });
                    times.push(now);
                    self.woken.extend(wake);
                }
                Err(reason) => replies.push(RelayMessage::Refused { at, reason }),
            }
        }
        let mut messages = vec![RelayMessage::Presence(log.seats().presence(&present))];
        if let entries @ [_, ..] = &log.entries()[heard..] {
            messages.push(RelayMessage::Times { at: heard, times: times[heard..].to_vec(), now });
            messages.push(RelayMessage::Appended { at: heard, entries: entries.to_vec() });
        }
        socket.heard = Some(log.entries().len());
        [messages, replies].concat()
    }
}

/// A seat key here differs from its secret in the last byte alone.
fn author(socket: &Socket) -> Author {
    Author::from_bytes((u128::from_be_bytes(socket.secret.to_bytes()) >> 8 << 8).to_be_bytes())
}

fn code_of(room: RoomId, log: &Log) -> Option<RoomCode> {
    let mut state = u128::from_be_bytes(room.to_bytes());
    let random = || {
        state = state.wrapping_mul(0x2545_f491_4f6c_dd1d_9e37_79b9).wrapping_add(1);
        (state >> 64) as u64
    };
    log.seats().places().contains(&Place::Open).then(|| RoomCode::draw(room, random))
}

fn reply(question: &ClientMessage, room: RoomId, log: &Log, you: Author) -> Option<RelayMessage> {
    let seat_key = Secret::from_bytes((u128::from_be_bytes(you.to_bytes()) | 1).to_be_bytes());
    match question {
        ClientMessage::AskCode => Some(RelayMessage::Code(code_of(room, log))),
        ClientMessage::AskSeatKey => Some(RelayMessage::SeatKey(Some(seat_key))),
        ClientMessage::Subscribe(_) => Some(RelayMessage::Subscribed(true)),
        _ => None,
    }
}
