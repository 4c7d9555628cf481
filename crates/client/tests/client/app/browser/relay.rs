use std::{collections::HashMap, mem};

use sternhalma_client::{
    play,
    room::{self, Intent},
};
use sternhalma_protocol::{Author, ClientMessage, Entry, Log, RelayMessage, RoomId};

use super::tab::{Socket, Tab};

/// A relay that answers only when it is told to. A clone is a backup.
#[derive(Clone, Default)]
pub struct Relay(HashMap<RoomId, Log>);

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
                let Some(room) = tabs[index].pending.socket.as_ref().map(|socket| socket.room) else { continue };
                let sockets = tabs.iter().filter_map(|tab| tab.pending.socket.as_ref());
                let present: Vec<Author> = sockets.filter(|socket| socket.room == room).map(author).collect();
                let messages =
                    answer(self.0.entry(room).or_default(), tabs[index].pending.socket.as_mut().unwrap(), &present);
                is_quiet &= matches!(messages[..], [RelayMessage::Presence(_)]);
                for message in messages {
                    tabs[index].play(play::Input::Room(room::Input::Heard(message)));
                }
                is_quiet &= tabs[index].pending.socket.as_ref().unwrap().unsent.is_empty();
            }
            if is_quiet {
                return;
            }
        }
        panic!("the pages never stop talking");
    }
}

fn author(socket: &Socket) -> Author {
    Author::from_bytes(socket.secret.to_bytes())
}

fn answer(log: &mut Log, socket: &mut Socket, present: &[Author]) -> Vec<RelayMessage> {
    let (you, presence) = (author(socket), log.seats().presence(&present.iter().copied()));
    let Some(heard) = socket.heard else {
        socket.heard = Some(log.entries().len());
        return vec![RelayMessage::Welcome { you, log: log.entries().to_vec(), presence }];
    };
    let mut refusals = Vec::new();
    for message in mem::take(&mut socket.unsent) {
        let ClientMessage::Append { at, event } = message else { continue };
        match log.admit(at, you, &event, &presence) {
            Ok(()) => log.push(Entry { by: you, event }),
            Err(reason) => refusals.push(RelayMessage::Refused { at, reason }),
        }
    }
    let mut messages = vec![RelayMessage::Presence(log.seats().presence(&present.iter().copied()))];
    if let entries @ [_, ..] = &log.entries()[heard..] {
        messages.push(RelayMessage::Appended { at: heard, entries: entries.to_vec() });
    }
    socket.heard = Some(log.entries().len());
    [messages, refusals].concat()
}
