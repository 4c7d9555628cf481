//! Turns keys into gestures, and into moves of the focus from hole to hole.

use sternhalma_client::{play::Gesture, view::Scene};
use sternhalma_rules::Hole;

pub enum Stroke {
    Go(Hole),
    Make(Gesture),
}

/// Remembers where the last `,` or `.` led. Anywhere else, and on any other round, they start from the best.
#[derive(Default)]
pub struct Keys {
    tour: Vec<Hole>,
    stop: usize,
}

impl Keys {
    /// Nothing for a key that means nothing on the board.
    pub fn press(&mut self, key: &str, scene: &Scene, at: Hole) -> Option<Stroke> {
        let towards = |across: i8, down: i8| Some(Stroke::Go(neighbour(at, scene.turning, across, down).unwrap_or(at)));
        match key {
            "ArrowLeft" => towards(-2, 0),
            "ArrowRight" => towards(2, 0),
            "ArrowUp" => towards(0, -1),
            "ArrowDown" => towards(0, 1),
            "." | "," => Some(Stroke::Go(self.go_round(&scene.tour, at, key == ".").unwrap_or(at))),
            "Enter" | " " if scene.staged.last() == Some(&at) => Some(Stroke::Make(Gesture::Confirm)),
            "Enter" | " " => Some(Stroke::Make(Gesture::Tap(at))),
            "Backspace" => Some(Stroke::Make(Gesture::Back)),
            _ => None,
        }
    }

    fn go_round(&mut self, tour: &[Hole], at: Hole, is_forward: bool) -> Option<Hole> {
        let last = tour.len().checked_sub(1)?;
        let is_under_way = self.tour == tour && tour.get(self.stop) == Some(&at);
        self.stop = match (is_under_way, is_forward) {
            (true, true) => (self.stop + 1) % tour.len(),
            (true, false) => (self.stop + last) % tour.len(),
            (false, true) => 0,
            (false, false) => last,
        };
        self.tour = tour.to_vec();
        Some(tour[self.stop])
    }
}

/// As the board is seen. No hole lies straight above another, so up and down zigzag, and each undoes the other.
fn neighbour(from: Hole, turning: u8, across: i8, down: i8) -> Option<Hole> {
    let (x, row) = from.turned(turning).offset();
    let wanted = if down == 0 { x + across } else { x ^ 1 };
    let in_row = Hole::all().filter(|hole| hole.turned(turning).offset().1 == row + down);
    in_row.min_by_key(|hole| hole.turned(turning).offset().0.abs_diff(wanted))
}
