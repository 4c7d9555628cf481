//! A training run: lessons of self-play and study, each decided by the seed and its own number.

use anyhow::Result;
use rand::{SeedableRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use sternhalma_net::Net;
use sternhalma_rules::Players;

use crate::{
    Dice,
    adam::Adam,
    model::{Model, Units},
    recipe::{Recipe, Style},
    self_play::{self, Exercise},
};

const EXERCISES_A_LESSON: usize = 1 << 14;
const BATCH: usize = 512;

/// With the table's [`Recipe`], all that decides the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub players: usize,
    pub lessons: u32,
    pub seed: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Course {
    pub plan: Plan,
    pub lessons_done: u32,
    pub games: u64,
    pub model: Model,
    adam: Adam,
}

/// How one lesson went.
pub struct Marks {
    /// The mean round in which its games were won.
    pub rounds: f64,
    /// The mean number of moves by which a forecast missed.
    pub miss: f64,
}

impl Course {
    pub fn begin(players: Players, lessons: u32, seed: u32) -> Self {
        let (plan, width) = (Plan { players: players.count(), lessons, seed }, Recipe::for_table(players).width);
        let model = Model::untaught(players, width, &mut dice_for(plan, u32::MAX));
        Self { plan, lessons_done: 0, games: 0, model, adam: Adam::new(&Model::zeroed(players, width)) }
    }

    pub fn take_lesson(&mut self) -> Result<Marks> {
        let players = Players::try_from(self.plan.players)?;
        let (recipe, net) = (Recipe::for_table(players), Net::new(&self.model.rounded(players))?);
        let done = self.lessons_done as f32 / self.plan.lessons as f32;
        let style = if done < 0.4 { recipe.style } else { Style { widths: recipe.later_widths, ..recipe.style } };

        let mut dice = dice_for(self.plan, self.lessons_done);
        let (mut exercises, mut games, mut rounds): (Vec<Exercise>, u64, usize) = (Vec::new(), 0, 0);
        while exercises.len() < EXERCISES_A_LESSON {
            rounds += self_play::play(&net, style, &mut dice, &mut exercises);
            games += 1;
        }
        exercises.shuffle(&mut dice);
        exercises.truncate(exercises.len() / BATCH * BATCH);

        let rate = recipe.rate * (0.01 + (1.0 - done) * (1.0 - done));
        let (mut gradient, mut miss) = (Model::zeroed(players, recipe.width), 0.0);
        for batch in exercises.chunks(BATCH) {
            miss += self.study(batch, recipe.coupling, &mut gradient);
            gradient.gather_shared();
            self.model.fade(rate * recipe.decay);
            self.adam.step(&mut self.model, &mut gradient, rate);
            self.model.spread_shared();
        }
        self.lessons_done += 1;
        self.games += games;
        Ok(Marks { rounds: rounds as f64 / games as f64, miss: miss / exercises.len() as f64 })
    }

    /// Adds the batch's gradient to `gradient`, and gives the sum of each exercise's first miss.
    fn study(&self, batch: &[Exercise], coupling: f32, gradient: &mut Model) -> f64 {
        let (mut units, mut total): ([Units; 2], f64) = Default::default();
        for (first, second) in batch {
            let miss = self.model.miss(first, &mut units[0]);
            let other_miss = second.as_ref().map_or(0.0, |second| self.model.miss(second, &mut units[1]));
            self.model.add_gradient(first, &units[0], miss - coupling * other_miss, gradient);
            if let Some(second) = second {
                self.model.add_gradient(second, &units[1], other_miss - coupling * miss, gradient);
            }
            total += f64::from(miss.abs());
        }
        total
    }
}

fn dice_for(plan: Plan, lesson: u32) -> Dice {
    Dice::seed_from_u64(u64::from(plan.seed) << 32 | u64::from(lesson))
}
