//! A game on its way to or from another device: as a text record, or as a link.

use std::{fmt, str::FromStr};

use sternhalma_rules::{Game, Record, RecordError};

use super::{Colour, Control, LinkError, Page, Player, Table, link::checked_name, player::plain_name};

/// Why some text gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its case")]
pub enum ImportError {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("this link does not work: {0}")]
    Link(LinkError),
    #[error("seat {0} has the colour of an earlier seat")]
    SameColour(usize),
}

/// What follows a seat's number in a record, like `red, human, Ann`.
struct SeatLine(Player);

impl fmt::Display for SeatLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.0.colour.key(), self.0.control)?;
        // The reader takes that character for a fault in the file.
        let name = plain_name(&self.0.given_name).replace(char::REPLACEMENT_CHARACTER, "?");
        if name.is_empty() { Ok(()) } else { write!(f, ", {name}") }
    }
}

impl FromStr for SeatLine {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(3, ',').map(str::trim);
        let colour = parts.next().unwrap_or_default().parse()?;
        let control = parts.next().map_or(Ok(Control::Human), str::parse)?;
        Ok(Self(Player { colour, control, given_name: checked_name(parts.next().unwrap_or_default())? }))
    }
}

impl Table {
    /// The game as text that people can read, and that [`Table::import`] reads.
    pub fn export(&self) -> String {
        let players = self.on_one_device().players.into_iter().map(SeatLine).collect();
        let mut record = Record::new(players, self.game.clone());
        let winners: Vec<String> = self.winners().iter().map(|seat| format!("seat {seat}")).collect();
        let how = if self.game.win().is_some() { "" } else { " after a resignation" };
        record.result = self.is_won().then(|| format!("won by {}{how}", winners.join(" and ")));
        record.to_string()
    }

    /// Reads a record, or a link to a game. People take the seats of a record that names nobody.
    pub fn import(bytes: &[u8]) -> Result<Self, ImportError> {
        let Record { players, game, .. } = match (Record::<SeatLine>::read(bytes), link_in(bytes)) {
            (Err(RecordError::TooLong), _) => return Err(RecordError::TooLong.into()),
            (Err(_), Some(Page::Game(table))) => return Ok(*table),
            (Err(_), Some(Page::Broken(cause))) => return Err(ImportError::Link(cause)),
            (record, _) => record?,
        };
        let mut players: Vec<Player> = players.into_iter().map(|line| line.0).collect();
        if players.is_empty() {
            let person = |colour: Colour| Player { given_name: String::new(), colour, control: Control::Human };
            players.extend(Colour::ALL.map(person).into_iter().take(game.start().players().count()));
        }
        let is_repeat = |&index: &usize| players[..index].iter().any(|other| other.colour == players[index].colour);
        match (0..players.len()).find(is_repeat) {
            Some(index) => Err(ImportError::SameColour(index + 1)),
            None => Ok(Self::new(players, game).on_one_device()),
        }
    }

    /// The same players at the position as it stands. The moves that led there stay only if they hold the places.
    pub fn from_here(&self) -> Self {
        let game = if self.is_for_places() { self.game.clone() } else { Game::new(*self.position()) };
        Self::new(self.players.clone(), game)
    }
}

/// Without the words and the punctuation of the message around it.
fn link_in(bytes: &[u8]) -> Option<Page> {
    let text = str::from_utf8(bytes).ok()?;
    let link = text[text.find("#/game")?..].split_whitespace().next()?;
    Some(Page::parse(link.trim_end_matches(['.', ',', '!', ')', '>', '"', '”'])))
}
