use std::{fmt, str::FromStr};

use crate::{Hole, Move, ParseHoleError, full_width::narrowed};

pub(crate) const SEPARATORS: [char; 12] = ['-', '‐', '‑', '‒', '–', '—', '―', '−', '﹣', '－', '>', '→'];

/// A move as someone asked for it, not yet checked against a position.
///
/// As text it is `o1-m5`, `p2-n4-l7` with its landings, or `pass`. Letter case and stray spaces do
/// not matter, and any dash, `>`, `->` or `→` may stand between holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    /// None for a pass, and otherwise at least two.
    pub(crate) holes: Vec<Hole>,
}

impl WrittenMove {
    /// The most holes one move may list. No chain needs more than 37.
    pub const MAX_HOLES: usize = Hole::COUNT;

    /// Reads a move as `parse` does, and also with its dashes left out, like `o1m5` or `o1 m5`, and in
    /// full-width characters.
    pub fn from_typing(text: &str) -> Result<Self, ParseMoveError> {
        with_dashes(&narrowed(text)).parse()
    }
}

impl TryFrom<&[Hole]> for WrittenMove {
    type Error = ParseMoveError;

    /// The move that starts on the first hole and lands on each of the others.
    fn try_from(holes: &[Hole]) -> Result<Self, Self::Error> {
        match holes.len() {
            ..2 => Err(ParseMoveError::Malformed),
            2..=Self::MAX_HOLES => Ok(Self { holes: holes.to_vec() }),
            _ => Err(ParseMoveError::TooLong),
        }
    }
}

impl From<Move> for WrittenMove {
    fn from(asked: Move) -> Self {
        let holes = match asked {
            Move::Marble { from, to } => vec![from, to],
            Move::Pass => Vec::new(),
        };
        Self { holes }
    }
}

/// Why some text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// There are not two holes with a separator between them.
    #[error("write a move as two holes joined by a dash, like o1-m5, or as \"pass\"")]
    Malformed,
    /// One of the holes is wrong.
    #[error(transparent)]
    Hole(#[from] ParseHoleError),
    /// It lists more than [`WrittenMove::MAX_HOLES`] holes.
    #[error("a move may list at most {} holes", WrittenMove::MAX_HOLES)]
    TooLong,
}

impl FromStr for WrittenMove {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass.into());
        }
        if !text.contains(SEPARATORS) || text.starts_with(SEPARATORS) || text.ends_with(SEPARATORS) {
            return Err(ParseMoveError::Malformed);
        }
        // Dropping the empty parts lets an arrow of two characters count as one separator.
        let names = text.split(SEPARATORS).filter(|name| !name.trim().is_empty());
        let holes: Vec<Hole> = names.take(Self::MAX_HOLES + 1).map(str::parse).collect::<Result<_, _>>()?;
        if holes.len() > Self::MAX_HOLES {
            return Err(ParseMoveError::TooLong);
        }
        Ok(Self { holes })
    }
}

/// Lets `o1m5` and `o1 m5` stand for `o1-m5`.
pub(crate) fn with_dashes(text: &str) -> String {
    let mut dashed = String::new();
    for c in text.chars() {
        if c.is_ascii_alphabetic() && dashed.trim_end().ends_with(|last: char| last.is_ascii_digit()) {
            dashed.push('-');
        }
        dashed.push(c);
    }
    dashed
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, landings)) = self.holes.split_first() else {
            return Move::Pass.fmt(f);
        };
        write!(f, "{first}")?;
        for hole in landings {
            write!(f, "-{hole}")?;
        }
        Ok(())
    }
}
