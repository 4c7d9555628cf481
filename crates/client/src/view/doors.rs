//! What the first screen and the choices behind its doors say.

use super::{argument::Person, label, lineup, message::Message};
use crate::{
    app::App,
    formats::{Door, Seating, Settings},
    game::Control,
};

/// The words on the door.
pub const fn name(door: Door) -> Message {
    match door {
        Door::Computer => Message::PlayTheComputer,
        Door::Device => Message::PlayOnThisDevice,
        Door::Friends => Message::InviteFriends,
    }
}

/// What is behind it.
pub const fn purpose(door: Door) -> Message {
    match door {
        Door::Computer => Message::PlayTheComputerPurpose,
        Door::Device => Message::PlayOnThisDevicePurpose,
        Door::Friends => Message::InviteFriendsPurpose,
    }
}

/// The words on its start button.
pub const fn start(door: Door) -> Message {
    match door {
        Door::Computer | Door::Device => Message::Play,
        Door::Friends => Message::GetLink,
    }
}

/// The door that leads to a game like this one.
pub fn of(app: &App) -> Door {
    let (session, doors) = (app.session(), &app.settings().doors);
    match session.game.lineup.lone_human() {
        _ if session.room().is_some() => Door::Friends,
        // One person can face computers behind either door.
        Some(_) if doors.last != Door::Device || doors[Door::Device].is_hot_seat() => Door::Computer,
        _ => Door::Device,
    }
}

/// The game that one tap starts: against whom, and under which rules.
pub fn quick_start(settings: &Settings) -> (Message, Message) {
    let game = settings.deal(settings.doors.last, 0);
    let players =
        if settings.doors.last == Door::Friends { Message::InviteFriends } else { lineup::opponents(&game.lineup) };
    let rules = *label::rules_in_line(settings.rules());
    (players, Message::with_dots([Message::PlayerCount { count: game.lineup.count() }, rules]))
}

/// Each answer to "Who starts".
pub fn starters(door: Door, seating: &Seating) -> Vec<(Option<usize>, Message)> {
    let name = |index: usize| match (door, seating.player(index).control) {
        (Door::Device, _) => Person::plain(seating.player(index)).into(),
        (_, Control::Human) => Message::You,
        _ if seating.lineup().len() > 2 => label::colour(seating.player(index).colour),
        (Door::Computer, _) => Message::TheComputer,
        (Door::Friends, _) => Message::YourFriend,
    };
    (0..seating.lineup().len()).map(|index| (Some(index), name(index))).chain([(None, Message::AtRandom)]).collect()
}
