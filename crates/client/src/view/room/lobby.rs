//! Who sits where, who is there, and what this page may do about it.

use sternhalma_ai::Strength;
use sternhalma_protocol::{Event, Place};
use sternhalma_rules::{Rules, Seat};

use super::{clock, joining};
use crate::{
    formats::{Pace, link},
    game::{Colour, Control, Name, rematch, result},
    room::{Attendance, Intent, Request, Reseating, Room, State, turns},
    view::{argument::Person, label, lineup, message::Message, setup},
};

/// One line of the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chair {
    /// Which, from 0. It stays the same from game to game.
    pub number: usize,
    /// Its player.
    pub player: Person,
    /// Of each seat that goes with it.
    pub colours: Vec<Colour>,
    /// The name that they gave, which may be none.
    pub given_name: Name,
    /// Who is behind it.
    pub attendance: Attendance,
    /// The games it has won in this room, once one has ended.
    pub wins: Option<usize>,
    /// What this page may do with it, in words and in deed.
    pub choices: Vec<(Message, Reseating)>,
}

/// The room, apart from the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lobby {
    /// In order.
    pub chairs: Vec<Chair>,
    /// How things stand.
    pub headline: Message,
    /// What is played.
    pub rules: Message,
    /// The room's code, while it has one.
    pub code: Option<String>,
    /// Who is whose partner, if anybody is.
    pub pairings: Option<Message>,
    /// The state of the connection, and how many others watch.
    pub connection: Message,
    /// Whether the relay is connected.
    pub is_connected: bool,
    /// Whether anybody is still to come.
    pub has_open_seat: bool,
    /// Whether this page holds a seat.
    pub is_seated: bool,
    /// Whether it has the host's rights.
    pub is_host: bool,
    /// Whether hints are on, or will be once the relay has this page's switch.
    pub allows_hints: bool,
    /// Whether it decides about hints.
    pub may_switch_hints: bool,
    /// Whether it has asked for a seat, and waits for the relay.
    pub is_joining: bool,
    /// Whether it has to say which seat it means.
    pub is_choosing_seat: bool,
    /// Whether no player is there, to move or to free a seat.
    pub is_deserted: bool,
}

impl Lobby {
    /// The room as a newcomer and the players see it.
    pub fn of(room: &Room) -> Option<Self> {
        let state = room.state()?;
        let (open, is_seated) = (state.open_seats().len(), state.is_seated());
        let headline = match (open, is_seated) {
            (0, true) => Message::ThisRoom,
            (0, false) => Message::Watching,
            (players, true) => Message::WaitingForPlayers { players },
            (_, false) => Message::TakeASeat,
        };
        let connection = match room.presence.watchers.saturating_sub(usize::from(!is_seated)) {
            _ if !room.is_connected() => Message::Reconnecting,
            0 => Message::Connected,
            watchers => Message::ConnectedWithWatchers { watchers },
        };
        Some(Self {
            chairs: state.seats_by_chair().map(|seat| chair(room, state, seat)).collect(),
            headline,
            rules: what_is_played(state),
            code: room.errands.code.filter(|_| open > 0).map(joining::spelled),
            pairings: lineup::pairings(&state.game),
            connection,
            is_connected: room.is_connected(),
            has_open_seat: open > 0,
            is_seated,
            is_host: state.seats.is_host(state.you),
            allows_hints: turns::will_allow_hints(room),
            may_switch_hints: state.may_switch_hints(state.you),
            is_joining: room.drafts().iter().any(|draft| matches!(draft.event, Event::Sit { .. })),
            is_choosing_seat: room.is_choosing_seat && open > 1 && !is_seated,
            is_deserted: room.is_deserted(),
        })
    }
}

/// The fragment that opens this page's seat on another device, or else why there is none yet.
pub fn seat_link(room: &Room) -> Result<String, Message> {
    match room.errands.seat_key {
        Request::Granted(key) => Ok(link::seat(room.id(), key)),
        Request::Refused => Err(Message::Refused),
        _ if !room.is_connected() => Err(Message::NoConnection),
        _ if !room.knows_version_2() => Err(Message::ClosedRelayOutdated),
        _ => Err(Message::OnlyAMoment),
    }
}

fn what_is_played(state: &State) -> Message {
    let history = &state.game.history;
    let (kind, head_start) = (setup::marbles_and_teams(&state.game), lineup::head_start(&state.game));
    let rules = match history.start().setup().rules() {
        Rules::STANDARD => kind.is_empty().then_some(Message::LobbyStandardRules),
        // Below this line, a newcomer has each one explained.
        _ if !state.is_seated() => Some(Message::LobbyHouseRules),
        rules => Some(Message::LobbyHouseRulesNamed { rules: label::rules_in_line(rules) }),
    };
    let start = match history.turns().len() {
        0 if history.start().is_start() || head_start.is_some() => {
            Message::Starts { player: Person::player(&state.game.lineup, Seat::FIRST) }
        }
        0 => Message::FromSetPosition,
        moves => Message::MovesPlayed { moves },
    };
    let players = Message::PlayerCount { count: state.game.lineup.player_count() };
    let pace = (state.pace != Pace::Live).then(|| clock::pace(state.pace));
    Message::with_dots([players].into_iter().chain(pace).chain(kind).chain(rules).chain(head_start).chain([start]))
}

fn chair(room: &Room, state: &State, seat: Seat) -> Chair {
    let (number, player, place) = (state.game.chair_of(seat), &state.game.lineup[seat], state.place(seat));
    let free = match place.holder() {
        Some(holder) if holder == state.you => Message::GiveUpSeat,
        Some(_) => Message::FreeSeatForDevice,
        None => Message::OpenSeatToFriend,
    };
    let may_lend = matches!(place, Place::Held(_)) && room.may_lend(seat);
    let mut choices = Vec::from_iter(may_lend.then_some((Message::LendUntilBack, Reseating::Lend)));
    choices.push((free, Reseating::Free));
    if place == Place::Open && state.is_seated() {
        choices.push((Message::SomeoneHere, Reseating::SitHere(player.given_name.to_string())));
    }
    for level in Strength::all().filter(|&level| player.control != Control::Computer(level)) {
        let control = Control::Computer(level);
        let words = if control.rung().is_some() { label::short_control(control) } else { label::control(control) };
        choices.push((words, Reseating::Computer(level)));
    }
    choices.retain(|(_, change)| room.is_connected() && room.would_take(Intent::Reseat(number, change.clone())));

    Chair {
        number,
        player: Person::player(&state.game.lineup, seat).plainly(),
        colours: state.game.lineup.colours_with(seat),
        given_name: player.given_name.clone(),
        attendance: room.attendance(seat),
        wins: (!state.game.series.is_first_game() || result::is_won(&state.game))
            .then(|| rematch::wins(&state.game, seat).into()),
        choices,
    }
}
