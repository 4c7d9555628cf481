//! The Adam optimiser (Kingma and Ba, 2015).

use serde::{Deserialize, Serialize};

use crate::model::Model;

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;

/// Keeps the averages of a weight that nothing touches out of the subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// Damps the steps of weights that few positions touch. Gradients are sums over a batch.
const EPSILON: f32 = 0.05;

#[derive(Serialize, Deserialize)]
pub struct Adam {
    means: Model,
    squares: Model,
    /// How much of `squares` is still its starting zero.
    beta_2_power: f32,
}

impl Adam {
    pub fn new(zeroed: &Model) -> Self {
        Self { means: zeroed.clone(), squares: zeroed.clone(), beta_2_power: 1.0 }
    }

    /// Moves `model` against `gradient`, and clears that.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.beta_2_power = (self.beta_2_power * BETA_2).max(FLOOR);
        let rate = rate * (1.0 - self.beta_2_power).sqrt();
        let averages = self.means.parts().into_iter().zip(self.squares.parts());
        let parts = model.parts().into_iter().zip(gradient.parts()).zip(averages);
        for (((weights, limit), (slopes, _)), ((means, _), (squares, _))) in parts {
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
                let slope = std::mem::take(slope) + FLOOR;
                *mean += (1.0 - BETA_1) * (slope - *mean);
                *square += (1.0 - BETA_2) * (slope * slope - *square);
                *weight = (*weight - rate * *mean / (square.sqrt() + EPSILON)).clamp(-limit, limit);
            }
        }
    }
}
