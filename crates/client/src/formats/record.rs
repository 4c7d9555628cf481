//! A game on its way to or from another device as text. Records are in English everywhere, so that anyone can open them.

use std::{fmt, str::FromStr};

use sternhalma_rules::{Record, RecordError, RecordFault, Seat};

use super::{link_error::LinkError, page::Page, pasted::fragments_in};
use crate::game::{Colour, Control, Lineup, Match, Player, result};

/// What a pasted text or a chosen file leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Import {
    /// A game to keep on this device.
    Game(Box<Match>),
    /// The fragment of any other page, such as a review or a room.
    Link(String),
}

/// Why some text gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImportError {
    /// It is no record.
    Record(RecordError),
    /// The seat on the line with this number is wrong.
    Seat(usize, LinkError),
    /// It holds a link that does not work.
    Link(LinkError),
    /// The seat with this number has the colour of an earlier one.
    SameColour(usize),
    /// Some seats name another seat's player, and that does not give each side one.
    MixedSide,
}

impl ImportError {
    /// The fragment that opens what arrived of a link that was cut.
    pub fn remainder(&self) -> Option<&str> {
        if let Self::Link(cause) = self { cause.remainder() } else { None }
    }
}

/// The game as text that people can read, and that [`import`] reads.
pub fn export(game: &Match) -> String {
    let lineup = game.on_one_device().lineup;
    let line = |(seat, player): (Seat, &Player)| SeatLine {
        player: player.clone(),
        played_by: lineup.seats_with(seat).next().filter(|&first| first != seat),
    };
    let seats = lineup.iter().map(line).collect();
    let mut record = Record::new(seats, game.history.clone());
    let winners: Vec<String> = result::winners(game).iter().map(|seat| format!("seat {seat}")).collect();
    if !winners.is_empty() {
        let how = if game.history.win().is_some() { "" } else { " after a resignation" };
        record.result = Some(format!("won by {}{how}", winners.join(" and ")));
    }
    record.to_string()
}

/// Reads a record, or a message that holds a link.
pub fn import(text: &str) -> Result<Import, ImportError> {
    let not_a_record = match text.parse() {
        Ok(record) => return Ok(Import::Game(Box::new(seat_players(record)?))),
        Err(RecordError::TooLong) => return Err(ImportError::Record(RecordError::TooLong)),
        Err(cause) => with_typed_seat(cause),
    };
    let mut other_page = None;
    for fragment in fragments_in(text) {
        match Page::parse(&fragment) {
            Page::Game(game) => return Ok(Import::Game(game)),
            Page::Review(..) | Page::Analysis(..) | Page::Room(_) | Page::Seat(..) | Page::NewRoom(..) => {
                return Ok(Import::Link(fragment));
            }
            Page::Broken(cause @ LinkError::UnknownPage(_)) => {
                other_page = other_page.or(Some(Err(ImportError::Link(cause))));
            }
            Page::Broken(cause) => return Err(ImportError::Link(cause)),
            _ => other_page = other_page.or(Some(Ok(Import::Link(fragment)))),
        }
    }
    // A link that holds no game must not hide what is wrong with a record.
    match other_page {
        Some(page) if not_a_record == ImportError::Record(RecordError::NoGame) => page,
        _ => Err(not_a_record),
    }
}

/// People take the seats of a record that names nobody.
fn seat_players(Record { players, game, .. }: Record<SeatLine>) -> Result<Match, ImportError> {
    let played_by: Vec<Option<Seat>> = players.iter().map(|line| line.played_by).collect();
    let mut players: Vec<Player> = players.into_iter().map(|line| line.player).collect();
    if players.is_empty() {
        let colours = &Colour::ALL[..game.start().players().count()];
        players.extend(colours.iter().map(|&colour| Player::unnamed(colour, Control::Human)));
    }
    let is_repeat = |&index: &usize| players[..index].iter().any(|other| other.colour == players[index].colour);
    if let Some(index) = (0..players.len()).find(is_repeat) {
        return Err(ImportError::SameColour(index + 1));
    }
    let (mut lineup, setup) = (Lineup::new(players), game.start().setup());
    if played_by.iter().any(Option::is_some) {
        let first_of = |seat: Seat| Some(setup.first_of_side(seat)).filter(|&first| first != seat);
        if !setup.players().seats().map(first_of).eq(played_by) {
            return Err(ImportError::MixedSide);
        }
        lineup = lineup.shared_by(setup.side_count());
    }
    Ok(Match::new(lineup, game).on_one_device())
}

/// The rules crate passes a seat's fault on as text, so [`SeatLine`] gives it the line to be read again here.
fn with_typed_seat(error: RecordError) -> ImportError {
    if let RecordError::Line(line, RecordFault::Player(text)) = &error
        && let Err(cause) = read_seat(text)
    {
        return ImportError::Seat(*line, cause);
    }
    ImportError::Record(error)
}

fn read_seat(text: &str) -> Result<SeatLine, LinkError> {
    let mut parts = text.splitn(3, [',', '，']).map(str::trim);
    let colour = parts.next().unwrap_or_default().parse().map_err(LinkError::Colour)?;
    let who = parts.next();
    let number = |who: &str| who.to_ascii_lowercase().strip_prefix("seat")?.trim().parse().ok();
    let played_by = who.and_then(number).and_then(Seat::from_number);
    let control =
        who.filter(|_| played_by.is_none()).map_or(Ok(Control::Human), str::parse).map_err(LinkError::Control)?;
    let given_name = parts.next().unwrap_or_default().parse().map_err(LinkError::LongName)?;
    Ok(SeatLine { player: Player { given_name, colour, control }, played_by })
}

/// What follows a seat's number, like `red, human, Ann` or `yellow, seat 1`.
struct SeatLine {
    player: Player,
    /// For a player's further colour, their first seat.
    played_by: Option<Seat>,
}

impl fmt::Display for SeatLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(seat) = self.played_by {
            return write!(f, "{}, seat {seat}", self.player.colour.key());
        }
        write!(f, "{}, {}", self.player.colour.key(), self.player.control)?;
        // The reader takes that character for a fault in the file.
        let name = self.player.given_name.replace(char::REPLACEMENT_CHARACTER, "?");
        if name.is_empty() { Ok(()) } else { write!(f, ", {name}") }
    }
}

impl FromStr for SeatLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        read_seat(text).map_err(|_| text.to_owned())
    }
}
