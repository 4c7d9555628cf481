//! A training run: lessons of self-play and gradient descent, each decided by the seed and its own number.

use anyhow::{Context, Result, ensure};
use rand::{SeedableRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use sternhalma_net::{Net, Variant, Weights};
use sternhalma_rules::Players;

use crate::{
    adam::Adam,
    hyperparameters::{Hyperparameters, Stage},
    model::{Model, Units},
    rng::SeededRng,
    self_play::{self, Example},
};

const EXAMPLES_PER_LESSON: usize = 1 << 14;
const BATCH_SIZE: usize = 512;

/// With the [`Hyperparameters`], all that decides the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
    pub players: usize,
    /// The name of a checkpoint's file says it.
    #[serde(skip)]
    pub variant: Variant,
    /// And its folder says this.
    #[serde(skip)]
    pub stage: Stage,
    pub lessons: u32,
    pub seed: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub config: Config,
    pub lessons_done: u32,
    pub games: u64,
    pub model: Model,
    adam: Adam,
}

/// How one lesson went.
pub struct LessonStats {
    /// The mean round in which its games were won.
    pub rounds: f64,
    /// The mean number of moves by which a forecast missed.
    pub error: f64,
}

impl Run {
    pub fn new(players: Players, variant: Variant, stage: Stage, lessons: u32, seed: u32) -> Self {
        let config = Config { players: players.count(), variant, stage, lessons, seed };
        let width = Hyperparameters::new(players, variant, stage).width;
        let model = Model::initial(players, width, &mut rng_for(config, u32::MAX));
        Self { config, lessons_done: 0, games: 0, model, adam: Adam::new(&Model::zeroed(players, width)) }
    }

    /// Takes these weights in place of the random ones.
    pub fn begin_with(&mut self, weights: &Weights) -> Result<()> {
        let model = Model::from_weights(weights);
        ensure!(model.rows.len() == self.model.rows.len(), "its net is of another width, or for other players");
        self.model = model;
        Ok(())
    }

    pub fn train_lesson(&mut self) -> Result<LessonStats> {
        let players = Players::try_from(self.config.players)?;
        let setup = self.config.variant.setup(players).context("so many cannot play this variant")?;
        let hyperparameters = Hyperparameters::new(players, self.config.variant, self.config.stage);
        let net = Net::new(&self.model.quantized(players))?;
        let progress = self.lessons_done as f32 / self.config.lessons as f32;
        let mut settings = hyperparameters.self_play;
        if progress >= 0.4 {
            settings.widths = hyperparameters.later_widths;
        }

        let mut rng = rng_for(self.config, self.lessons_done);
        let mut examples = Vec::new();
        let mut games: u64 = 0;
        let mut rounds = 0;
        while examples.len() < EXAMPLES_PER_LESSON {
            rounds += self_play::play(&net, setup, settings, &mut rng, &mut examples);
            games += 1;
        }
        examples.shuffle(&mut rng);
        examples.truncate(examples.len() / BATCH_SIZE * BATCH_SIZE);

        let rate = hyperparameters.learning_rate * (0.01 + (1.0 - progress) * (1.0 - progress));
        let mut gradient = Model::zeroed(players, hyperparameters.width);
        let mut error = 0.0;
        for batch in examples.chunks(BATCH_SIZE) {
            error += self.backpropagate(batch, hyperparameters.coupling, &mut gradient);
            gradient.gather_shared();
            self.model.decay_weights(rate * hyperparameters.weight_decay);
            self.adam.step(&mut self.model, &mut gradient, rate);
            self.model.spread_shared();
        }
        self.lessons_done += 1;
        self.games += games;
        Ok(LessonStats { rounds: rounds as f64 / games as f64, error: error / examples.len() as f64 })
    }

    /// Adds the batch's gradient to `gradient`, and gives the sum of each example's first error.
    fn backpropagate(&self, batch: &[Example], coupling: f32, gradient: &mut Model) -> f64 {
        let mut units: [Units; 2] = Default::default();
        let mut total = 0.0;
        for (first, second) in batch {
            let error = self.model.error(first, &mut units[0]);
            let other_error = second.as_ref().map_or(0.0, |second| self.model.error(second, &mut units[1]));
            self.model.add_gradient(first, &units[0], error - coupling * other_error, gradient);
            if let Some(second) = second {
                self.model.add_gradient(second, &units[1], other_error - coupling * error, gradient);
            }
            total += f64::from(error.abs());
        }
        total
    }
}

fn rng_for(config: Config, lesson: u32) -> SeededRng {
    SeededRng::seed_from_u64(u64::from(config.seed) << 32 | u64::from(lesson))
}
