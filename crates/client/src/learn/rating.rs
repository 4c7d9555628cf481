//! The player's Glicko-2 rating, which follows from their ladder games.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};
use sternhalma_ai::Rung;

use crate::formats::{LadderEntry, LadderLog, LadderOutcome};

/// A newcomer's first games are rated together, as one period. One by one, each would move a rating that is still a
/// guess either too little to cross a ladder of this height, or much too far.
const FIRST_PERIOD_GAMES: usize = 10;

/// That period is rated from its own result again and again, in steps that this deviation keeps short, until it settles.
const SETTLING_DEVIATION: f64 = 250.0;
const SETTLING_ROUNDS: usize = 15;

/// The period begins with a draw against a hazy copy of the first opponent, or a run of wins would have no rating.
const PRIOR_DEVIATION: f64 = 1000.0;

/// After this many rated games, the rating is no longer marked as a guess.
const PLACEMENT_GAMES: usize = 5;

/// Most newcomers are beginners.
const FIRST_RUNG: u8 = 4;

/// The rungs' ratings come from hundreds of games.
const RUNG_DEVIATION: f64 = 40.0;

/// Somebody who has yet to beat the first rung still has a rating.
const LOWEST: f64 = 100.0;

/// A player's rating, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// Each rated game, with the rating after it.
    pub steps: Vec<(LadderEntry, u16)>,
}

impl Rating {
    /// From every rated game in `log`.
    pub fn of(log: &LadderLog) -> Self {
        let player =
            |rating: u16, deviation: f64| Glicko2Rating { rating: rating.into(), deviation, ..Glicko2Rating::new() };
        let mut rating = player(first_rating(), PRIOR_DEVIATION);
        let (mut first_period, mut steps) = (vec![(rating, Outcomes::DRAW)], Vec::new());
        for &game in log.games() {
            let outcome = match game.outcome {
                LadderOutcome::Won => Outcomes::WIN,
                LadderOutcome::Drawn => Outcomes::DRAW,
                LadderOutcome::Lost => Outcomes::LOSS,
                LadderOutcome::Unrated => continue,
            };
            let result = (player(game.opponent_rating, RUNG_DEVIATION), outcome);
            if steps.len() < FIRST_PERIOD_GAMES {
                first_period.push(result);
                rating = settled(rating, &first_period);
            } else {
                rating = glicko2_rating_period(&rating, &[result], &Glicko2Config::new());
            }
            rating.rating = rating.rating.max(LOWEST);
            steps.push((game, rating.rating.round() as u16));
        }
        Self { steps }
    }

    /// Nothing before the first rated game.
    pub fn now(&self) -> Option<u16> {
        self.steps.last().map(|&(_, rating)| rating)
    }

    /// How many more games it takes to place the player.
    pub const fn games_to_place(&self) -> usize {
        PLACEMENT_GAMES.saturating_sub(self.steps.len())
    }

    /// The rung that the player beats most nearly half the time.
    pub fn even_opponent(&self) -> Rung {
        let rating = self.now().unwrap_or(first_rating());
        Rung::all().min_by_key(|rung| rung.rating().abs_diff(rating)).unwrap_or(Rung::BOTTOM)
    }

    /// The rating as it stood just after the game with this id, if that was rated.
    pub fn after(mut self, id: u64) -> Option<Self> {
        self.steps.truncate(self.steps.iter().position(|(game, _)| game.id == id)? + 1);
        Some(self)
    }

    /// What the last game did to it. The first only sets it.
    pub fn last_change(&self) -> Option<i32> {
        let [.., (_, before), (_, after)] = self.steps[..] else { return None };
        Some(i32::from(after) - i32::from(before))
    }

    /// The rated games against `rung` that came to `outcome`.
    pub fn count(&self, rung: Rung, outcome: LadderOutcome) -> usize {
        self.steps.iter().filter(|(game, _)| game.rung == rung.number() && game.outcome == outcome).count()
    }
}

fn first_rating() -> u16 {
    Rung::new(FIRST_RUNG).unwrap_or(Rung::BOTTOM).rating()
}

fn settled(guess: Glicko2Rating, period: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    (0..SETTLING_ROUNDS).fold(guess, |Glicko2Rating { rating, .. }, _| {
        let start = Glicko2Rating { rating, deviation: SETTLING_DEVIATION, ..Glicko2Rating::new() };
        glicko2_rating_period(&start, period, &Glicko2Config::new())
    })
}
