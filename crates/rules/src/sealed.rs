use crate::{HoleSet, Position, Seat, reach::Reach};

impl Position {
    /// The empty holes in the target of `seat` that nothing can enter while other players' marbles
    /// in that target stay where they are.
    ///
    /// Four marbles on `b1`, `b2`, `c1` and `c3` seal `a1`, for example. The standard rules allow it.
    pub fn sealed_holes(&self, seat: Seat) -> HoleSet {
        let target = self.players().target(seat).holes();
        let squatters = (target & self.occupied()) - self.marbles(seat);
        let reach = Reach::new(squatters);

        // Moves are reversible, so a hole can be entered if a marble on it could get out.
        let mut shut = target - squatters;
        while let Some(open) = shut.iter().find(|&hole| !(reach.landings(hole) - shut).is_empty()) {
            shut.remove(open);
        }
        shut - self.occupied()
    }
}
