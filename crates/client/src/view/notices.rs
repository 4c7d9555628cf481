//! What tells a player that a room waits, outside its own screen.

use sternhalma_protocol::{Notice, RoomId};

use super::{lineup, message::Message, status::awaited_action};
use crate::{
    app::App,
    room::{Need, Request, Room},
};

/// Each notice, with a notification's title for it.
pub const NOTICES: [(Notice, Message); 4] = [
    (Notice::Joined, Message::FriendHasJoined),
    (Notice::Turn, Message::YourTurn),
    (Notice::Asked, Message::YourAnswer),
    (Notice::Ended, Message::GameHasEnded),
];

/// The tab's title. It calls out a friend who joined while it was hidden, or else what is awaited.
pub fn title(app: &App) -> Message {
    let has_arrival = app.rooms().any(|room| room.has_unseen_arrival);
    let elsewhere = app.rooms().skip(usize::from(app.session().room().is_some())).filter_map(Room::need).map(need);
    let mut awaited: Vec<Message> = awaited_action(app.session()).into_iter().chain(elsewhere).collect();
    let notice = match awaited.len() {
        _ if has_arrival => Some(Message::FriendHasJoined),
        0 | 1 => awaited.pop(),
        games => Some(Message::GamesWaitForYou { games }),
    };
    notice.map_or(Message::Title, |notice| Message::TitleWithNotice { notice: Box::new(notice) })
}

/// What a notification says of each room below its title.
pub fn room_names(app: &App) -> Vec<(RoomId, Message)> {
    app.rooms().filter_map(|room| Some((room.id(), lineup::opponents(room.confirmed()?)))).collect()
}

/// When notifications come, as far as the relay has told.
pub fn reach(app: &App) -> Message {
    let has_push = app.rooms().any(|room| room.errands.subscription == Request::Granted(()));
    match app.settings().preferences.notifications && app.rooms().any(Room::is_connected) {
        true if has_push => Message::NotifyWhenClosed,
        true => Message::NotifyWhileOpen,
        false => Message::NotifyEffect,
    }
}

pub(super) const fn need(need: Need) -> Message {
    match need {
        Need::Answer => Message::YourAnswer,
        Need::Move => Message::YourTurn,
        Need::Timeout => Message::TimeIsUp,
    }
}
