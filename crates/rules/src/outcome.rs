use crate::{HouseRule, Position, Seat, seat::SeatSet};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A target is full, and at least one marble in it is its owner's.
    Filled,
    /// Everyone has had [`TURNS_EACH`](crate::TURNS_EACH) turns, and the most marbles in wins.
    TurnLimit,
    /// In a game for places, finished marbles keep everyone else from getting more in. The most marbles in leads.
    WalledIn,
}

/// Who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    winners: SeatSet,
    ending: Ending,
}

impl Outcome {
    /// Why the game ended.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// Whether `seat` won, alone or with others.
    pub const fn is_winner(self, seat: Seat) -> bool {
        self.winners.contains(seat)
    }

    /// The winners in turn order: one, unless the win is shared.
    pub fn winners(self) -> impl Iterator<Item = Seat> {
        (1..).map_while(Seat::from_number).filter(move |&seat| self.is_winner(seat))
    }

    /// Judges every seat that is still racing, since anyone's move can fill anyone's target.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let filled = Self::won_by(position, Ending::Filled, |seat| {
            let target = position.players().target(seat).holes();
            let is_full = (target - position.occupied()).is_empty();
            is_full && !(target & position.marbles(seat)).is_empty()
                || position.rules().contains(HouseRule::SealedHoles) && position.is_full_but_for_sealed_holes(seat)
        });
        if filled.is_some() || !position.is_at_limit() {
            return filled;
        }
        Self::by_marbles_in(position, Ending::TurnLimit)
    }

    pub(crate) fn by_marbles_in(position: &Position, ending: Ending) -> Option<Self> {
        let most = position.racing().map(|seat| position.marbles_in(seat)).max()?;
        Self::won_by(position, ending, |seat| position.marbles_in(seat) == most)
    }

    fn won_by(position: &Position, ending: Ending, wins: impl Fn(Seat) -> bool) -> Option<Self> {
        let winners: SeatSet = position.racing().filter(|&seat| wins(seat)).collect();
        (!winners.is_empty()).then_some(Self { winners, ending })
    }
}
