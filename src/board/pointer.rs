//! Turns presses, drags and releases into gestures. Mouse, pen and finger take the same path.

use sternhalma_client::{play::Gesture, view::Scene};
use sternhalma_rules::Hole;

use super::geometry::{STEP, Spot};

/// How far a press may wander before it becomes a drag.
const DRAG_DISTANCE: f64 = 0.3 * STEP;

/// How far a landing or a marble that can be picked draws a touch towards itself.
const SNAP_DISTANCE: f64 = 0.72 * STEP;

/// Just enough to leave no gaps between holes.
const HOLE_REACH: f64 = 0.6 * STEP;

/// A pointer that is down on one of the mover's marbles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    pub pointer: i32,
    pub hole: Hole,
    pressed_at: Spot,
    was_picked: bool,
    /// Where the marble is being carried, once the press has become a drag.
    pub carried_to: Option<Spot>,
}

impl Grip {
    /// A press acts at once, except on the picked marble, which may be about to be dragged.
    pub fn press(scene: &Scene, pointer: i32, spot: Spot) -> (Option<Gesture>, Option<Self>) {
        let Some(hole) = hole_under(scene, spot) else { return (Some(Gesture::Cancel), None) };
        let was_picked = scene.picked == Some(hole);
        let grip = Self { pointer, hole, pressed_at: spot, was_picked, carried_to: None };
        ((!was_picked).then_some(Gesture::Tap(hole)), scene.pickable.contains(hole).then_some(grip))
    }

    pub fn moved_to(self, spot: Spot) -> Self {
        let is_drag = self.carried_to.is_some() || spot.distance(self.pressed_at) > DRAG_DISTANCE;
        Self { carried_to: is_drag.then_some(spot), ..self }
    }

    pub fn release(self, scene: &Scene) -> Option<Gesture> {
        // The marble could not be picked, or an undo took it out of the player's hand.
        if scene.picked != Some(self.hole) {
            return None;
        }
        match self.carried_to.map(|spot| self.hole_beneath(scene, spot)) {
            None => self.was_picked.then_some(Gesture::Tap(self.hole)),
            Some(None) => Some(Gesture::Cancel),
            // A tap that slid a little, or a change of mind: the marble stays picked.
            Some(Some(hole)) if hole == self.hole => None,
            Some(Some(hole)) => Some(Gesture::Drop(hole)),
        }
    }

    /// Where the carried marble would drop.
    pub fn hole_beneath(self, scene: &Scene, spot: Spot) -> Option<Hole> {
        snap(scene, spot, scene.landings.iter().copied().chain([self.hole]))
    }
}

/// The hole that a touch at `spot` most likely means.
pub fn hole_under(scene: &Scene, spot: Spot) -> Option<Hole> {
    snap(scene, spot, scene.landings.iter().copied().chain(scene.pickable.iter()))
}

fn snap(scene: &Scene, spot: Spot, sensible: impl Iterator<Item = Hole>) -> Option<Hole> {
    nearest(sensible, spot, scene.turning, SNAP_DISTANCE)
        .or_else(|| nearest(Hole::all(), spot, scene.turning, HOLE_REACH))
}

fn nearest(holes: impl Iterator<Item = Hole>, spot: Spot, turning: u8, reach: f64) -> Option<Hole> {
    let distances = holes.map(|hole| (hole, Spot::of(hole, turning).distance(spot)));
    distances.filter(|&(_, distance)| distance <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(hole, _)| hole)
}
