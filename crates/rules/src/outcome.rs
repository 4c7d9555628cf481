use crate::{Position, Seat, TURNS_EACH};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A target is full, and at least one marble in it is its owner's.
    Filled,
    /// Everyone has had [`TURNS_EACH`] turns, and the most marbles in wins.
    TurnLimit,
}

/// Who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// One bit for each seat.
    winners: u8,
    ending: Ending,
}

impl Outcome {
    /// Why the game ended.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// Whether `seat` won, alone or with others.
    pub const fn is_winner(self, seat: Seat) -> bool {
        self.winners & (1 << seat.index()) != 0
    }

    /// The winners in turn order: one, unless the win is shared.
    pub fn winners(self) -> impl Iterator<Item = Seat> {
        (1..).map_while(Seat::from_number).filter(move |&seat| self.is_winner(seat))
    }

    /// Judges every seat, since anyone's move can fill anyone's target.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let filled = Self::won_by(position, Ending::Filled, |seat| {
            let target = position.players().target(seat).holes();
            (target - position.occupied()).is_empty() && !(target & position.marbles(seat)).is_empty()
        });
        if filled.is_some() || position.turns_played() < TURNS_EACH * position.players().count() {
            return filled;
        }
        let most = position.players().seats().map(|seat| position.marbles_in(seat)).max()?;
        Self::won_by(position, Ending::TurnLimit, |seat| position.marbles_in(seat) == most)
    }

    fn won_by(position: &Position, ending: Ending, wins: impl Fn(Seat) -> bool) -> Option<Self> {
        let seats = position.players().seats();
        let winners = seats.fold(0, |bits, seat| bits | u8::from(wins(seat)) << seat.index());
        (winners != 0).then_some(Self { winners, ending })
    }
}
