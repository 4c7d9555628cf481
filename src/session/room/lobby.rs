//! Who sits where, who is there, and what this page may do about it.

use sternhalma_ai::Level;
use sternhalma_protocol::{Event, Place};
use sternhalma_rules::{HouseRules, Seat};

use super::{Reseating, Room, record::Record};
use crate::session::{Colour, Control, grammar::counted, rule_names};

/// Who is behind a seat just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the labels say it all")]
pub enum Attendance {
    Open,
    Computer(Level),
    You,
    Person,
    Here,
    Online,
    Away,
    Lent,
    Resigned,
    /// This page is not connected, and cannot tell.
    Unknown,
}

impl Attendance {
    /// The words that people see.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Open => "Open seat",
            Self::Computer(level) => Control::Computer(level).label(),
            Self::You => "You",
            Self::Person => Control::Human.label(),
            Self::Here => "On this device",
            Self::Online => "Online",
            Self::Away => "Away",
            Self::Lent => "Away, a computer plays",
            Self::Resigned => "Resigned",
            Self::Unknown => Control::Friend.label(),
        }
    }

    /// The [label](Self::label) in two parts, of which a narrow panel can do without the second.
    pub fn gist_and_detail(self) -> (&'static str, &'static str) {
        let gist = match self {
            Self::Computer(level) => Control::Computer(level).short_label(),
            Self::Lent => Self::Away.label(),
            _ => self.label(),
        };
        self.label().split_at(gist.len())
    }

    /// The CSS class of its light, if it has one.
    pub const fn light(self) -> &'static str {
        match self {
            Self::Online => "light online",
            Self::Away | Self::Lent => "light away",
            Self::Open => "light",
            _ => "",
        }
    }
}

/// One line of the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chair {
    /// Which, from 0. It stays the same from game to game.
    pub number: usize,
    /// Its marbles.
    pub colour: Colour,
    /// Its player's name, or its colour's.
    pub name: String,
    /// Who is behind it.
    pub attendance: Attendance,
    /// The games it has won in this room, once one has ended.
    pub wins: Option<usize>,
    /// What this page may do with it, in words and in deed.
    pub choices: Vec<(&'static str, Reseating)>,
}

/// The room, apart from the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    /// In order.
    pub chairs: Vec<Chair>,
    /// How things stand.
    pub headline: String,
    /// What is played.
    pub rules: String,
    /// The state of the connection, and how many others watch.
    pub connection: String,
    /// Whether the relay is connected.
    pub is_connected: bool,
    /// Whether anybody is still to come.
    pub has_open_seat: bool,
    /// Whether this page holds a seat.
    pub is_seated: bool,
    /// Whether it opened the room.
    pub is_host: bool,
    /// Whether it has asked for one, and waits for the relay.
    pub is_joining: bool,
}

impl Room {
    /// The room as a newcomer and the players see it.
    pub fn lobby(&self) -> Option<Lobby> {
        let record = self.record()?;
        let seats = (0..record.table.players.len()).filter_map(|chair| record.seat_of(chair));
        let chairs: Vec<Chair> = seats.map(|seat| self.chair(record, seat)).collect();
        let open = self.open_seats();
        let (is_seated, is_connected) = (record.seats.is_seated(record.you), self.replica.is_live());

        let headline = match (open, is_seated) {
            (0, true) => "This room".to_owned(),
            (0, false) => "You are watching".to_owned(),
            (_, true) => format!("Waiting for {}", counted(open, "player")),
            (_, false) => "Take a seat".to_owned(),
        };
        let connection = match (is_connected, self.presence.watchers.saturating_sub(usize::from(!is_seated))) {
            (false, _) => "Reconnecting…".to_owned(),
            (true, 0) => "Connected".to_owned(),
            (true, watchers) => format!("Connected · {watchers} watching"),
        };
        let (game, starter) = (&record.table.game, record.table.player(Seat::FIRST).name());
        let start = match game.turns().len() {
            0 if game.start().is_start() => format!("{starter} starts"),
            0 => "from a set position".to_owned(),
            moves => format!("{} played", counted(moves, "move")),
        };
        let rules = match game.start().rules() {
            HouseRules::STANDARD => format!("{} players · standard rules · {start}", chairs.len()),
            // Below this line, a newcomer has each one explained.
            _ if !is_seated => format!("{} players · house rules · {start}", chairs.len()),
            rules => format!("{} players · house rules: {} · {start}", chairs.len(), rule_names(rules)),
        };
        let is_joining = self.drafts().iter().any(|draft| matches!(draft.event, Event::Sit { .. }));
        Some(Lobby {
            chairs,
            headline,
            rules,
            connection,
            is_connected,
            has_open_seat: open > 0,
            is_seated,
            is_host: record.seats.host() == Some(record.you),
            is_joining,
        })
    }

    /// Whether the relay is connected.
    pub const fn is_connected(&self) -> bool {
        self.replica.is_live()
    }

    pub(in crate::session) fn open_seats(&self) -> usize {
        self.record().map_or(0, |record| record.seats.places().iter().filter(|&&place| place == Place::Open).count())
    }

    /// The games that each chair has won, like "Ann 2, Bob 1".
    pub fn score(&self) -> String {
        let chairs = self.lobby().unwrap_or_default().chairs;
        chairs
            .iter()
            .map(|chair| format!("{}\u{a0}{}", chair.name, chair.wins.unwrap_or(0)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Whether this page can ask for another game, or to play on.
    pub fn can_make_offer(&self) -> bool {
        self.record().is_some_and(|record| record.offer.is_none() && record.seats.is_seated(record.you))
            && self.is_connected()
    }

    /// Who is behind `seat`.
    pub fn attendance(&self, seat: Seat) -> Attendance {
        let Some(record) = self.record() else { return Attendance::Unknown };
        match (record.table.player(seat).control, record.place(seat)) {
            (Control::Computer(level), _) => Attendance::Computer(level),
            (_, Place::Open) => Attendance::Open,
            (_, Place::Lent(_)) => Attendance::Lent,
            _ if record.table.resigned.contains(&seat) && !record.table.is_over() => Attendance::Resigned,
            (Control::Human, _) if record.table.is_lone_human(seat) => Attendance::You,
            (Control::Human, _) => Attendance::Here,
            _ if !self.replica.is_live() => Attendance::Unknown,
            _ if self.presence.seats.contains(&record.chair_of(seat)) => Attendance::Online,
            _ => Attendance::Away,
        }
    }

    fn chair(&self, record: &Record, seat: Seat) -> Chair {
        let (number, player, place) = (record.chair_of(seat), record.table.player(seat), record.place(seat));
        let free = match place.holder() {
            Some(holder) if holder == record.you => "Give up this seat",
            Some(_) => "Free the seat for another device",
            None => "Open the seat to a friend",
        };
        let computers = Level::ALL.map(|level| (Control::Computer(level).label(), Reseating::Computer(level)));
        let mut choices = vec![("Let a computer play until they are back", Reseating::Lend), (free, Reseating::Free)];
        if place == Place::Open && record.seats.is_seated(record.you) {
            choices.push(("Someone on this device", Reseating::SitHere(player.given_name.clone())));
        }
        choices.extend(computers.into_iter().filter(|&(label, _)| label != player.control.label()));
        choices
            .retain(|(_, change)| self.replica.is_live() && record.would_count(&change.event(number), &self.presence));

        Chair {
            number,
            colour: player.colour,
            name: player.name().to_owned(),
            attendance: self.attendance(seat),
            wins: (record.earlier_games > 0 || record.table.is_won()).then(|| record.wins(seat)),
            choices,
        }
    }
}
