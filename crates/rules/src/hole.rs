use std::{fmt, str::FromStr};

use crate::{Excerpt, direction::Direction};

pub(crate) const ROW_LENGTHS: [u8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const CENTRE_ROW: i8 = 8;

const ROW_STARTS: [u8; 17] = {
    let mut starts = [0; 17];
    let mut row = 1;
    while row < 17 {
        starts[row] = starts[row - 1] + ROW_LENGTHS[row - 1];
        row += 1;
    }
    starts
};

const AXIAL: [(i8, i8); Hole::COUNT] = {
    let mut table = [(0, 0); Hole::COUNT];
    let mut row = 0;
    while row < 17 {
        let mut column = 0;
        while column < ROW_LENGTHS[row] {
            let q = leftmost_q(row) + column as i8;
            table[(ROW_STARTS[row] + column) as usize] = (q, row as i8 - CENTRE_ROW);
            column += 1;
        }
        row += 1;
    }
    table
};

const fn leftmost_q(row: usize) -> i8 {
    (1 - ROW_LENGTHS[row] as i8 - (row as i8 - CENTRE_ROW)) / 2
}

/// One of the star's 121 holes, such as `i5`. Holes sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(crate) u8);

impl Hole {
    /// How many holes the star has.
    pub const COUNT: usize = 121;

    /// Every hole, in reading order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The place in reading order, below [`Hole::COUNT`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Where the hole lies from the centre: half-steps to the right, and rows down.
    pub const fn offset(self) -> (i8, i8) {
        let (q, r) = self.axial();
        (2 * q + r, r)
    }

    /// The number of steps between two holes on an empty, endless grid.
    pub const fn distance(self, other: Self) -> u8 {
        let q = self.axial().0 - other.axial().0;
        let r = self.axial().1 - other.axial().1;
        (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
    }

    /// Where this hole goes when the star is turned clockwise by `sixths` of a circle.
    pub const fn turned(self, sixths: u8) -> Self {
        let (mut q, mut r) = self.axial();
        let mut remaining = sixths % 6;
        while remaining > 0 {
            (q, r) = (-r, q + r);
            remaining -= 1;
        }
        Self::at(q, r).expect("the star is symmetric")
    }

    pub(crate) const fn axial(self) -> (i8, i8) {
        AXIAL[self.index()]
    }

    /// The hole `steps` away in a straight line, if the star reaches that far.
    pub(crate) const fn towards(self, direction: Direction, steps: i8) -> Option<Self> {
        let (q, r) = self.axial();
        Self::at(q + direction.q * steps, r + direction.r * steps)
    }

    const fn at(q: i8, r: i8) -> Option<Self> {
        if r.abs() > CENTRE_ROW {
            return None;
        }
        let row = (r + CENTRE_ROW) as usize;
        let column = q - leftmost_q(row);
        if column < 0 || column >= ROW_LENGTHS[row] as i8 {
            return None;
        }
        Some(Self(ROW_STARTS[row] + column as u8))
    }
}

pub(crate) fn row_letter(row: usize) -> char {
    char::from(b'a' + row as u8)
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = (self.axial().1 + CENTRE_ROW) as usize;
        write!(f, "{}{}", row_letter(row), self.0 - ROW_STARTS[row] + 1)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why some text does not name a hole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseHoleError {
    /// The text is not a letter followed by a number.
    #[error("\"{0}\" is not a hole: write a row letter and a number, like e5")]
    Malformed(Excerpt),
    /// The letter comes after `q`.
    #[error("there is no row {0}: rows run from a to q")]
    NoSuchRow(char),
    /// The number is 0, or beyond the end of the row.
    #[error("there is no hole {text}: row {row} {}", extent(*.row, *.length))]
    OutsideRow {
        /// What was written.
        text: Excerpt,
        /// The row's letter.
        row: char,
        /// How many holes that row has.
        length: u8,
    },
}

fn extent(row: char, length: u8) -> String {
    if length == 1 { format!("has only {row}1") } else { format!("runs from {row}1 to {row}{length}") }
}

impl FromStr for Hole {
    type Err = ParseHoleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let malformed = || ParseHoleError::Malformed(Excerpt::of(text));
        let mut chars = text.trim().chars();
        let letter = chars.next().filter(char::is_ascii_alphabetic).ok_or_else(malformed)?;
        let digits = chars.as_str().trim_start();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(malformed());
        }

        let letter = letter.to_ascii_lowercase();
        let row = usize::from(letter as u8 - b'a');
        let &length = ROW_LENGTHS.get(row).ok_or(ParseHoleError::NoSuchRow(letter))?;
        match digits.parse::<u8>() {
            Ok(number) if (1..=length).contains(&number) => Ok(Self(ROW_STARTS[row] + number - 1)),
            _ => Err(ParseHoleError::OutsideRow { text: Excerpt::of(text), row: letter, length }),
        }
    }
}
