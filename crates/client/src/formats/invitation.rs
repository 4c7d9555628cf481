//! The way into a room, from whatever a player types or pastes.

use sternhalma_protocol::RoomCode;

use super::{link_error::LinkError, page::Page, pasted::fragments_in, typed::western_digit};

/// Far more than any chat message, and enough for the link of the longest game.
pub const MAX_INVITATION_BYTES: usize = 64 * 1024;

/// Where a text leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Invitation {
    /// To the room that has this code, if one does.
    Code(RoomCode),
    /// To this fragment.
    Link(String),
}

/// Why a text leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InvitationError {
    /// It holds no code and no link.
    Nothing,
    /// It holds these two codes, and maybe more.
    TwoCodes(RoomCode, RoomCode),
    /// It holds a link that does not work.
    Link(LinkError),
    /// It is over [`MAX_INVITATION_BYTES`].
    TooLong,
}

impl Invitation {
    /// Reads a code, a link, or a message that holds either. A room's link outlasts its code, and so comes first.
    pub fn read(text: &str) -> Result<Self, InvitationError> {
        if text.len() > MAX_INVITATION_BYTES {
            return Err(InvitationError::TooLong);
        }
        let mut other_link = None;
        for fragment in fragments_in(text) {
            match Page::parse(&fragment) {
                Page::Room(_) | Page::Seat(..) => return Ok(Self::Link(fragment)),
                Page::Home | Page::Join(_) => {}
                Page::Broken(cause) => other_link = other_link.or(Some(Err(InvitationError::Link(cause)))),
                _ => other_link = other_link.or(Some(Ok(Self::Link(fragment)))),
            }
        }
        match code_in(&text.chars().filter_map(in_ascii).collect::<String>().replace(" - ", "-")) {
            Err(InvitationError::Nothing) => other_link.unwrap_or(Err(InvitationError::Nothing)),
            code => code.map(Self::Code),
        }
    }
}

/// Undoes what keyboards and word processors do to a code.
fn in_ascii(c: char) -> Option<char> {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '‐'..='―' | '−' | 'ー' => Some('-'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(western_digit(c)),
    }
}

/// Words such as "see 7pm" can spell a code too, so one in capitals goes first, and then one with no space in it.
fn code_in(text: &str) -> Result<RoomCode, InvitationError> {
    if let Ok(code) = text.trim_matches(|c: char| !c.is_alphanumeric()).parse() {
        return Ok(code);
    }
    let is_edge =
        |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_none_or(|byte| !byte.is_ascii_alphanumeric());
    let mut found: Vec<((bool, bool), RoomCode)> = Vec::new();
    for (start, length) in (0..text.len()).flat_map(|start| [(start, 6), (start, 7)]) {
        if let Some(word) = text.get(start..start + length)
            && is_edge(start.checked_sub(1))
            && is_edge(Some(start + length))
            && (length == 6 || is_edge(Some(start + 3)))
            && let Some(code) = spelled_by(word)
        {
            found.push(((word == word.to_ascii_uppercase(), !word.contains(' ')), code));
        }
    }
    let best = found.iter().map(|&(rank, _)| rank).max();
    let mut codes = found.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, code)| code);
    let first = codes.next().ok_or(InvitationError::Nothing)?;
    codes.find(|&other| other != first).map_or(Ok(first), |other| Err(InvitationError::TwoCodes(first, other)))
}

/// As the relay makes them, with a letter and a digit. A look-alike passes only in capitals, or "2weeks" would.
fn spelled_by(word: &str) -> Option<RoomCode> {
    let has = |kind: fn(&u8) -> bool| word.as_bytes().iter().any(kind);
    let is_exact = |code: &RoomCode| code.to_string().eq_ignore_ascii_case(&word.replace([' ', '-'], ""));
    word.parse().ok().filter(|code| {
        (is_exact(code) || !has(u8::is_ascii_lowercase)) && has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic)
    })
}
