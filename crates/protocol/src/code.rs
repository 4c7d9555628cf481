//! A room's short name, which can be said aloud.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::RoomId;

const LENGTH: usize = 6;
const ALPHABET: &[u8] = b"23456789ACDEFGHJKMNPQRTVWXY";
/// No code has the first of a pair, so it can only be a misreading of the second.
const LOOK_ALIKES: [(char, char); 4] = [('B', '8'), ('S', '5'), ('U', 'V'), ('Z', '2')];

/// Six characters that stand for a room while it has an open seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode([u8; LENGTH]);

/// Some text that is no [`RoomCode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code is six letters and digits, with no 0, 1, I, L or O")]
#[non_exhaustive]
pub struct ParseCodeError;

impl RoomCode {
    /// A code for `room`. It has a letter and a digit, which sets it apart from the words of a message.
    pub fn draw(room: RoomId, mut random: impl FnMut() -> u64) -> Self {
        loop {
            let code = Self([(); LENGTH].map(|()| ALPHABET[(random() % ALPHABET.len() as u64) as usize]));
            let is_mixed = code.0.iter().any(u8::is_ascii_digit) && code.0.iter().any(u8::is_ascii_alphabetic);
            if is_mixed && code.first_digit_of_room() == room.to_bytes()[0] >> 4 {
                return code;
            }
        }
    }

    /// The id to connect to for [`Find`](crate::ClientMessage::Find). It begins as the room's own does, so a proxy that
    /// shares the rooms out by their first digit leads to the relay that knows the code.
    pub fn route(self) -> RoomId {
        RoomId::from_bytes((u128::from(self.first_digit_of_room()) << 124).to_be_bytes())
    }

    fn first_digit_of_room(self) -> u8 {
        self.0.into_iter().fold(0, u8::wrapping_add) % 16
    }
}

impl FromStr for RoomCode {
    type Err = ParseCodeError;

    /// Reads any letter case, with any spaces and dashes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |typed: char| {
            let upper = typed.to_ascii_uppercase();
            let meant = LOOK_ALIKES.iter().find(|(seen, _)| *seen == upper).map_or(upper, |&(_, meant)| meant);
            u8::try_from(meant).ok().filter(|symbol| ALPHABET.contains(symbol))
        };
        let symbols = text.chars().filter(|&c| !c.is_whitespace() && c != '-').take(LENGTH + 1);
        symbols
            .map(read)
            .collect::<Option<Vec<u8>>>()
            .and_then(|all| all.try_into().ok())
            .map(Self)
            .ok_or(ParseCodeError)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&symbol| fmt::Write::write_char(f, symbol.into()))
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = ParseCodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// What came of looking for a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Finding {
    /// It stands for this room.
    Room(RoomId),
    /// It is wrong, or has lapsed.
    Unknown,
    /// The relay did not look, after too many wrong codes.
    TooManyTries,
}
