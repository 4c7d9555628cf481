//! What the first screen and the choices behind its doors say.

use super::{argument::Person, label, lineup, message::Message, room, setup};
use crate::{
    app::App,
    formats::{Door, Pace, Seating, Settings},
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
        Some(_) if doors.last != Door::Device || app.settings().seating(Door::Device).is_hot_seat() => Door::Computer,
        _ => Door::Device,
    }
}

/// The game that one tap starts: against whom, and under which rules.
pub fn quick_start(settings: &Settings) -> (Message, Message) {
    let game = settings.deal(settings.doors.last, 0);
    let players = if settings.doors.last == Door::Friends { Message::InviteFriends } else { lineup::opponents(&game) };
    let facts = [Message::PlayerCount { count: game.lineup.player_count() }, setup::in_line(&game)];
    let pace = (settings.doors.last == Door::Friends && settings.pace != Pace::Live).then(|| room::pace(settings.pace));
    (players, Message::with_dots(facts.into_iter().chain(pace).chain(lineup::head_start(&game))))
}

/// The way to play that is chosen: its name, or else what it is a mix of.
pub fn way(settings: &Settings) -> Vec<Message> {
    let differences = setup::marbles_and_teams(&settings.deal(Door::Device, 0));
    if differences.is_empty() { Vec::from_iter(settings.way().map(|way| setup::way(way).heading)) } else { differences }
}

/// Who is whose partner behind `door`, if anybody is.
pub fn pairings(settings: &Settings, door: Door) -> Option<Message> {
    lineup::pairings(&settings.deal(door, 0))
}

/// Who is to have one of a room's seats.
pub fn seat_in_room(control: Control) -> Message {
    if control == Control::Human { Message::OnThisDevice } else { label::short_control(control) }
}

/// Each answer to "Who starts".
pub fn starters(door: Door, seating: &Seating) -> Vec<(Option<usize>, Message)> {
    players(door, seating).chain([(None, Message::AtRandom)]).collect()
}

/// Each answer to "Head start".
pub fn head_starters(door: Door, seating: &Seating) -> Vec<(Option<usize>, Message)> {
    [(None, Message::Nobody)].into_iter().chain(players(door, seating)).collect()
}

fn players(door: Door, seating: &Seating) -> impl Iterator<Item = (Option<usize>, Message)> {
    let name = move |index: usize| match (door, seating.player(index).control) {
        (Door::Device, _) => Person::plain(seating.player(index)).into(),
        (_, Control::Human) if index == 0 => Message::You,
        (_, control) if seating.lineup().len() > 2 || control == Control::Human => {
            label::colour(seating.player(index).colour)
        }
        (Door::Computer, _) | (_, Control::Computer(_)) => Message::TheComputer,
        (Door::Friends, _) => Message::YourFriend,
    };
    (0..seating.lineup().len()).map(move |index| (Some(index), name(index)))
}
