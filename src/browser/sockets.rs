//! All of the page's sockets.

use sternhalma_client::{app::Input, play};
use sternhalma_protocol::{ClientMessage, LATEST_VERSION, RoomCode, RoomId, Secret};

use super::socket::Socket;

#[derive(Default)]
pub struct Sockets {
    pub open_room: Option<Socket>,
    followed: Vec<(RoomId, Socket)>,
    finder: Option<Socket>,
}

impl Sockets {
    pub fn connect(&mut self, room: RoomId, secret: Secret, send: impl Fn(Input) + 'static) {
        let hello = ClientMessage::Hello { protocol: LATEST_VERSION, secret };
        self.open_room = Some(Socket::open(room, hello, move |input| send(Input::Play(play::Input::Room(input)))));
    }

    pub fn follow(&mut self, room: RoomId, secret: Option<Secret>, send: impl Fn(Input) + 'static) {
        self.followed.retain(|&(followed, _)| followed != room);
        let report = move |input| send(Input::Followed(room, input));
        self.followed.extend(secret.map(|secret| (room, Socket::open(room, ClientMessage::Follow { secret }, report))));
    }

    pub fn send_to_followed(&self, room: RoomId, message: &ClientMessage) {
        if let Some((_, socket)) = self.followed.iter().find(|&&(followed, _)| followed == room) {
            socket.send(message);
        }
    }

    pub fn find(&mut self, code: Option<RoomCode>, send: impl Fn(Input) + 'static) {
        self.finder = code
            .map(|code| Socket::open(code.route(), ClientMessage::Find(code), move |input| send(Input::Finder(input))));
    }

    pub fn wake(&self) {
        self.open_room.iter().chain(self.followed.iter().map(|(_, socket)| socket)).for_each(Socket::wake);
    }
}
