use std::str::FromStr;

use crate::{Point, Seat};

/// How many play, which also settles where they sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Players {
    /// South against north.
    Two = 2,
    /// Every other point, so that every target starts empty.
    Three = 3,
    /// Two opposite pairs.
    Four = 4,
    /// Every point.
    Six = 6,
}

impl Players {
    /// From fewest to most.
    pub const ALL: [Self; 4] = [Self::Two, Self::Three, Self::Four, Self::Six];

    /// 2, 3, 4 or 6.
    pub const fn count(self) -> usize {
        self as usize
    }

    /// The seats in turn order.
    #[inline]
    pub fn seats(self) -> impl ExactSizeIterator<Item = Seat> + Clone {
        (0..self as u8).map(Seat)
    }

    /// Who moves when `turns_played` turns have been taken by all seats together.
    #[inline]
    pub const fn seat_on_turn(self, turns_played: usize) -> Seat {
        Seat((turns_played % self.count()) as u8)
    }

    /// Where a seat's marbles start. Seats beyond the last count on round the table.
    #[inline]
    pub const fn home(self, seat: Seat) -> Point {
        use Point::{North, NorthEast, NorthWest, South, SouthWest};
        match self {
            Self::Two => [South, North][seat.index() % 2],
            Self::Three => [South, NorthWest, NorthEast][seat.index() % 3],
            Self::Four => [South, SouthWest, North, NorthEast][seat.index() % 4],
            Self::Six => Point::ALL[seat.index()],
        }
    }

    /// Where a seat's marbles must go.
    #[inline]
    pub const fn target(self, seat: Seat) -> Point {
        self.home(seat).opposite()
    }
}

/// A number of players that the game cannot seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerCountError {
    /// Five, which people do ask for.
    #[error("five players cannot be seated fairly on the star: choose 2, 3, 4 or 6")]
    Five,
    /// Fewer than two, or more than six.
    #[error("the game is for 2, 3, 4 or 6 players, not {0}")]
    OutOfRange(usize),
    /// Text that is no whole number.
    #[error("the number of players is written as 2, 3, 4 or 6")]
    NotANumber,
}

impl TryFrom<usize> for Players {
    type Error = PlayerCountError;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        match Self::ALL.into_iter().find(|players| players.count() == count) {
            Some(players) => Ok(players),
            None if count == 5 => Err(PlayerCountError::Five),
            None => Err(PlayerCountError::OutOfRange(count)),
        }
    }
}

impl FromStr for Players {
    type Err = PlayerCountError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<usize>().map_err(|_| PlayerCountError::NotANumber)?.try_into()
    }
}
