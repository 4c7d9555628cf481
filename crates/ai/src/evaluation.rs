//! How good a position is, with no look ahead.

use std::{array, sync::LazyLock};

use sternhalma_rules::{Hole, Point, Position, Seat};

/// Higher is better.
pub(crate) type Score = i32;

/// The worth of moving one marble one row forward.
pub(crate) const ROW: Score = 64;

/// Beyond anything that marbles' places can add up to.
pub(crate) const WIN: Score = 1_000_000;

/// The four holes of a target that face the centre.
const DOORS: usize = 4;

/// What each hole costs a marble that is heading for one target.
struct Course {
    doors: [Hole; DOORS],
    /// For each set of open doors, as bits, and each hole.
    costs: [[i16; Hole::COUNT]; 1 << DOORS],
}

static COURSES: LazyLock<[Course; 6]> = LazyLock::new(|| Point::ALL.map(Course::new));

impl Course {
    fn new(target: Point) -> Self {
        let mut front_row = target.holes().iter().filter(|hole| hole.distance(target.tip()) == 3);
        let doors = array::from_fn(|_| front_row.next().expect("a point's front row has four holes"));
        let mut costs = [[0; Hole::COUNT]; 1 << DOORS];
        for (open, costs) in costs.iter_mut().enumerate() {
            for hole in Hole::all() {
                let detour = if target.holes().contains(hole) { 0 } else { detour(hole, doors, open) };
                costs[hole.index()] = (place_cost(hole, target) + detour) as i16;
            }
        }
        Self { doors, costs }
    }
}

fn place_cost(hole: Hole, target: Point) -> Score {
    let steps = Score::from(hole.distance(target.tip()));
    let half_steps_off_centre = Score::from(hole.turned(target.sixths_to_bottom()).offset().0.abs());
    // Growing faster than the distance brings up stragglers, who would otherwise walk home alone.
    let lag = steps * steps * ROW / 20;
    if target.holes().contains(hole) {
        steps * ROW + lag
    } else {
        steps * ROW + lag + ROW / 2 + (half_steps_off_centre - 2).max(0) * ROW / 8
    }
}

/// Draws the last marbles sideways to a door that is open, when no move gains a row.
fn detour(hole: Hole, doors: [Hole; DOORS], open: usize) -> Score {
    let distances = doors.map(|door| Score::from(hole.distance(door)));
    let nearest = distances.into_iter().fold(Score::MAX, Score::min);
    // With every door shut, any of them may be the one that opens.
    let furthest = distances.into_iter().fold(0, Score::max);
    let nearest_open = (0..DOORS).filter(|door| open >> door & 1 == 1).map(|door| distances[door]).min();
    (nearest_open.unwrap_or(furthest) - nearest) * ROW * 3 / 16
}

/// How far `seat` has come: highest once it has won, and lowest once it has lost.
#[inline]
pub(crate) fn progress(position: &Position, seat: Seat) -> Score {
    let course = &COURSES[position.players().target(seat) as usize];
    let open =
        course.doors.iter().rev().fold(0, |bits, &door| bits << 1 | usize::from(!position.occupied().contains(door)));
    let cost: Score = position.marbles(seat).iter().map(|hole| Score::from(course.costs[open][hole.index()])).sum();
    match position.outcome() {
        None => -cost,
        Some(outcome) if outcome.is_winner(seat) => WIN / outcome.winners().count() as Score,
        Some(_) => -WIN - cost,
    }
}
