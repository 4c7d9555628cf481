//! Moves that look senseless to a person who watches.

use sternhalma_rules::{Hole, Move, Position, Route};

/// It ends further from the target's tip than it began.
pub fn is_retreat(position: &Position, route: &Route) -> bool {
    matches!(*route.holes(), [from, .., to] if steps_left(position, to) > steps_left(position, from))
}

/// A chain that goes on past a hole nearer the tip than its end, or a move back to a hole that the same marble's
/// chain passed on the turn `before`.
pub fn is_overshoot(position: &Position, route: &Route, before: Option<&Route>) -> bool {
    let Move::Marble { from, to } = route.to_move() else { return false };
    let returns = |before: &Route| before.holes().last() == Some(&from) && stops(before).contains(&to);
    stops(route).iter().any(|&stop| steps_left(position, stop) < steps_left(position, to))
        || before.is_some_and(returns)
}

fn stops(route: &Route) -> &[Hole] {
    if let [_, stops @ .., _] = route.holes() { stops } else { &[] }
}

fn steps_left(position: &Position, hole: Hole) -> u8 {
    hole.distance(position.players().target(position.to_move()).tip())
}

#[cfg(test)]
mod tests {
    use sternhalma_rules::{Game, Players};

    use super::*;

    /// Whether the last of these moves is a retreat, and whether it is an overshoot.
    fn judged(moves: &str) -> (bool, bool) {
        let mut game = Game::replay(Position::start(Players::Two), moves.split(' ')).unwrap();
        let route = game.undo().unwrap();
        let before = game.turns().nth_back(1).map(|(_, route)| route);
        (is_retreat(game.position(), &route), is_overshoot(game.position(), &route, before))
    }

    #[test]
    fn a_step_back_is_a_retreat_and_a_return_to_a_hole_that_was_passed_is_an_overshoot() {
        assert_eq!(judged("n4-m8 d1-e5 p2-n4-l7"), (false, false));
        assert_eq!(judged("n4-m8 d1-e5 m8-n4"), (true, false));
        assert_eq!(judged("n4-m8 d1-e5 p2-n4-l7 e5-f5 l7-n4"), (true, true));
    }
}
