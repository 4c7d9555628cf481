use std::collections::VecDeque;

use sternhalma_client::{
    formats::{Page, Stored},
    game::Match,
    play::{Command, Gesture, Input, Session},
    room::{self, Intent, Outage, Reseating, Room, RoomCopy, StoredDrafts},
    view::{
        Scene, Status,
        room::{Interruption, Lobby, Prompt},
        score,
    },
};
use sternhalma_protocol::{Author, ClientMessage, Entry, Event, Log, Presence, Refusal, RelayMessage, RoomId};

use crate::{Words, game_of, gesture, holes, moves};

const ROOM: RoomId = RoomId::from_bytes([7; 16]);
pub const NAMES: [&str; 7] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"];

#[derive(Default)]
pub struct Socket {
    pub up: VecDeque<ClientMessage>,
    down: VecDeque<RelayMessage>,
    cursor: usize,
}

pub struct Tab {
    pub session: Session,
    pub author: Author,
    pub socket: Option<Socket>,
    /// The id and the delay of its last question to the worker.
    pub question: Option<(u32, u32)>,
    /// The copy and the drafts, as stored.
    stored: (String, String),
}

pub struct Network {
    pub log: Log,
    pub tabs: Vec<Tab>,
    pub refusing: Option<Refusal>,
}

impl Network {
    /// Tab 0 is Ann's, who has opened the room.
    pub fn open(query: &str) -> Self {
        let Page::NewRoom(game, pace) = Page::parse(&format!("#/room/new?name1=Ann&{query}")) else {
            panic!("{query}")
        };
        let mut network = Self { log: Log::default(), tabs: Vec::new(), refusing: None };
        network.add_tab(0);
        network.send(0, Input::Enter(Box::new(Room::create(ROOM, &game, pace))));
        network.connect(0);
        network.settle();
        network
    }

    /// With a friend in each open seat.
    pub fn full(query: &str) -> Self {
        let mut network = Self::open(query);
        for (who, name) in NAMES.iter().enumerate().skip(1).take(query.matches("friend").count()) {
            network.visit(who);
            network.intend(who, Intent::Join(name.to_string()));
            network.settle();
        }
        network
    }

    /// Opens the link on the device `who`, and gives the new tab.
    pub fn visit(&mut self, who: usize) -> usize {
        let tab = self.add_tab(who);
        self.reload(tab);
        self.settle();
        tab
    }

    fn add_tab(&mut self, who: usize) -> usize {
        let author = Author::from_bytes([who as u8; 16]);
        let stored =
            self.tabs.iter().find(|tab| tab.author == author).map(|tab| tab.stored.clone()).unwrap_or_default();
        self.tabs.push(Tab {
            session: Session::new(game_of("seats=human,human")),
            author,
            socket: None,
            question: None,
            stored,
        });
        self.tabs.len() - 1
    }

    pub fn reload(&mut self, tab: usize) {
        let (copy, drafts) = &self.tabs[tab].stored;
        let room = Room::resume(ROOM, RoomCopy::from_json(copy).ok(), read_drafts(drafts));
        (self.tabs[tab].session, self.tabs[tab].question) = (Session::new(game_of("seats=human,human")), None);
        self.send(tab, Input::Enter(Box::new(room)));
        self.connect(tab);
    }

    pub fn connect(&mut self, tab: usize) {
        self.tabs[tab].socket = Some(Socket { cursor: self.log.entries().len(), ..Socket::default() });
        let (you, log, presence) = (self.tabs[tab].author, self.log.entries().to_vec(), self.presence());
        self.reply(tab, RelayMessage::Welcome { you, log, presence });
        self.publish();
    }

    /// Gives what was still on its way to the relay.
    pub fn cut(&mut self, tab: usize) -> VecDeque<ClientMessage> {
        let socket = self.tabs[tab].socket.take().unwrap_or_default();
        self.tell(tab, room::Input::Lost(Outage::Unreachable));
        self.publish();
        socket.up
    }

    pub fn send(&mut self, tab: usize, input: Input) {
        let tab = &mut self.tabs[tab];
        for command in tab.session.update(input) {
            let room = tab.session.room().unwrap();
            match command {
                Command::Save => {
                    let copy = RoomCopy::of(room, 0).map(|copy| copy.to_json()).unwrap_or_default();
                    tab.stored = (copy, StoredDrafts::of(room).map(|drafts| drafts.to_json()).unwrap_or_default());
                }
                Command::Send(message) => {
                    assert_eq!(read_drafts(&tab.stored.1), room.drafts(), "a draft is saved before it is sent");
                    tab.socket.as_mut().unwrap().up.push_back(message);
                }
                Command::Think { id, delay_ms, .. } => tab.question = Some((id, delay_ms)),
                Command::Alert(_) => {}
                Command::Branch => panic!("a room has one game at a time"),
                Command::Reconnect => panic!("the relay and the page are out of step"),
                other => panic!("{other:?} is not simulated"),
            }
        }
    }

    pub fn tell(&mut self, tab: usize, input: room::Input) {
        self.send(tab, Input::Room(input));
    }

    pub fn intend(&mut self, tab: usize, intent: Intent) {
        self.tell(tab, room::Input::Intent(intent));
    }

    pub fn tap(&mut self, tab: usize, names: &str) {
        for hole in holes(names) {
            self.send(tab, gesture(Gesture::Tap(hole)));
        }
    }

    pub fn answer(&mut self, tab: usize, text: &str) {
        let (id, _) = self.tabs[tab].question.take().expect("the worker was asked");
        self.send(tab, Input::Answer { id, reply: Ok(text.to_owned()) });
    }

    pub fn play(&mut self, tab: usize, names: &str) {
        self.tap(tab, names);
        self.settle();
    }

    pub fn ask(&mut self, tab: usize, intent: Intent) {
        self.intend(tab, intent);
        self.settle();
    }

    pub fn reseat(&mut self, tab: usize, chair: usize, change: Reseating) {
        self.ask(tab, Intent::Reseat(chair, change));
    }

    /// Appends as a page that follows no rules would.
    pub fn forge(&mut self, tab: usize, event: Event) {
        self.receive(tab, ClientMessage::Append { at: self.log.entries().len(), event });
        self.settle();
    }

    /// The relay deals with one frame.
    pub fn receive(&mut self, tab: usize, message: ClientMessage) {
        if let Some(reply) = self.judge(tab, message) {
            self.reply(tab, reply);
        }
    }

    /// The same for a frame from a socket that has gone, whose reply reaches nobody.
    pub fn judge(&mut self, tab: usize, message: ClientMessage) -> Option<RelayMessage> {
        let ClientMessage::Append { at, event } = message else { return Some(RelayMessage::Pong) };
        let by = self.tabs[tab].author;
        if let Some(reason) = self.log.admit(at, by, &event, &self.presence()).err().or(self.refusing) {
            return Some(RelayMessage::Refused { at, reason });
        }
        self.log.push(Entry { by, event });
        self.publish();
        None
    }

    pub fn carry_up(&mut self, tab: usize) -> bool {
        let message = self.tabs[tab].socket.as_mut().and_then(|socket| socket.up.pop_front());
        message.map(|message| self.receive(tab, message)).is_some()
    }

    pub fn carry_down(&mut self, tab: usize) -> bool {
        let message = self.tabs[tab].socket.as_mut().and_then(|socket| socket.down.pop_front());
        message.map(|message| self.tell(tab, room::Input::Heard(message))).is_some()
    }

    /// Delivers everything, the lower tabs' frames first.
    pub fn settle(&mut self) {
        for _ in 0..10_000 {
            if !(0..self.tabs.len()).any(|tab| self.carry_up(tab))
                && !(0..self.tabs.len()).any(|tab| self.carry_down(tab))
            {
                return;
            }
        }
        panic!("the pages never stop talking");
    }

    pub fn room(&self, tab: usize) -> &Room {
        self.tabs[tab].session.room().unwrap()
    }

    pub fn game(&self, tab: usize) -> &Match {
        self.tabs[tab].session.game()
    }

    pub fn scene(&self, tab: usize) -> Scene {
        Scene::of(&self.tabs[tab].session)
    }

    pub fn status(&self, tab: usize) -> Status {
        Status::of(&self.tabs[tab].session)
    }

    pub fn lobby(&self, tab: usize) -> Lobby {
        Lobby::of(self.room(tab)).unwrap()
    }

    pub fn offer(&self, tab: usize) -> Option<Prompt> {
        Prompt::offer(self.room(tab))
    }

    pub fn interruption(&self, tab: usize) -> Option<Interruption> {
        Interruption::of(self.room(tab))
    }

    pub fn score(&self, tab: usize) -> String {
        score(self.game(tab)).text()
    }

    pub fn moves(&self, tab: usize) -> String {
        moves(self.game(tab))
    }

    pub fn says(&self, tab: usize) -> String {
        let status = self.status(tab);
        format!("{}. {}", status.headline.text(), status.detail.text())
    }

    fn presence(&self) -> Presence {
        self.log.seats().presence(&self.tabs.iter().filter(|tab| tab.socket.is_some()).map(|tab| tab.author))
    }

    fn reply(&mut self, tab: usize, message: RelayMessage) {
        if let Some(socket) = &mut self.tabs[tab].socket {
            socket.down.push_back(message);
        }
    }

    fn publish(&mut self) {
        let presence = self.presence();
        for socket in self.tabs.iter_mut().filter_map(|tab| tab.socket.as_mut()) {
            socket.down.push_back(RelayMessage::Presence(presence.clone()));
            if let entries @ [_, ..] = &self.log.entries()[socket.cursor..] {
                socket.down.push_back(RelayMessage::Appended { at: socket.cursor, entries: entries.to_vec() });
                socket.cursor += entries.len();
            }
        }
    }
}

fn read_drafts(json: &str) -> Vec<sternhalma_protocol::Draft> {
    StoredDrafts::from_json(json).map(|stored| stored.drafts).unwrap_or_default()
}
