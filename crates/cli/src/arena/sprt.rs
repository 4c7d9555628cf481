//! Wald's sequential probability ratio test, which ends a match as soon as its games allow.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result, ensure};

/// The chance of either wrong verdict.
const ERROR_RATE: f64 = 0.05;

/// Asks whether the first entrant is `low` or `high` Elo above the others.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
}

/// How the test stands.
#[derive(Clone, Copy)]
pub struct Evidence {
    sprt: Sprt,
    log_likelihood_ratio: f64,
}

impl Sprt {
    pub fn evidence(self, wins: f64, games: f64, seats: usize) -> Evidence {
        let log_likelihood = |elo: f64| {
            let strength = 10_f64.powf(elo / 400.0);
            let rate = strength / (strength + (seats - 1) as f64);
            wins * rate.ln() + (games - wins) * (1.0 - rate).ln()
        };
        Evidence { sprt: self, log_likelihood_ratio: log_likelihood(self.high) - log_likelihood(self.low) }
    }
}

impl Evidence {
    pub fn is_enough(self) -> bool {
        self.log_likelihood_ratio.abs() >= bound()
    }
}

fn bound() -> f64 {
    ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Sprt { low, high }, ratio) = (self.sprt, self.log_likelihood_ratio);
        match (self.is_enough(), ratio > 0.0) {
            (true, true) => write!(f, "passed: {high:+} Elo rather than {low:+}")?,
            (true, false) => write!(f, "failed: {low:+} Elo rather than {high:+}")?,
            (false, _) => write!(f, "undecided between {low:+} and {high:+} Elo")?,
        }
        write!(f, " (log-likelihood ratio {ratio:.2}, bounds ±{:.2})", bound())
    }
}

impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let elo = |number: &str| number.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        let ends = text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high)));
        let (low, high) = ends.context("write two Elo differences within ±1000, like 0,40")?;
        ensure!(low < high, "the lower Elo comes first, like 0,40");
        Ok(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    /// Of 400 matches at this rate of wins.
    fn passes(rate: f64, seats: usize) -> usize {
        let (sprt, mut rng) = ("0,100".parse::<Sprt>().unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut passes = || {
            let mut wins = 0.0;
            let mut evidence = (1..).map(|games| {
                wins += f64::from(rng.random_bool(rate));
                sprt.evidence(wins, f64::from(games), seats)
            });
            evidence.find(|evidence| evidence.is_enough()).unwrap().log_likelihood_ratio > 0.0
        };
        (0..400).filter(|_| passes()).count()
    }

    #[test]
    fn about_one_verdict_in_twenty_is_wrong_at_either_end() {
        // A hundred Elo are 64% of two players' games, and 26% of six players'.
        for wrong in [passes(0.5, 2), 400 - passes(0.64, 2), passes(1.0 / 6.0, 6), 400 - passes(0.2623, 6)] {
            assert!((8..=30).contains(&wrong), "{wrong}");
        }
    }
}
