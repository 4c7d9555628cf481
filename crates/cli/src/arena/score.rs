//! The result of a match, with what chance could account for.

use std::io::{self, Write};

use sternhalma_ai::moves_to_go;
use sternhalma_rules::{Ending, Seat, Setup};

use super::{
    game::FinishedGame,
    sprt::{Evidence, Sprt},
};

/// How many standard errors hold 95%.
const Z: f64 = 1.96;

#[derive(Default)]
pub struct Score(Vec<FinishedGame>);

impl Score {
    pub fn add(&mut self, game: FinishedGame) {
        self.0.push(game);
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }

    /// The first side's wins, with a shared one counting as its share.
    pub fn wins(&self) -> f64 {
        (self.0.iter().map(share).sum::<f64>() * 100.0).round() / 100.0
    }

    pub fn evidence(&self, sprt: Sprt, setup: Setup) -> Evidence {
        sprt.evidence(self.wins(), self.games() as f64, setup.side_count())
    }

    pub fn write(&self, names: [&str; 2], setup: Setup, sprt: Option<Sprt>, output: &mut impl Write) -> io::Result<()> {
        let (games, wins, seats) = (self.games(), self.wins(), setup.side_count());
        let (rate, (low, high)) = (wins / games as f64, wilson(wins, games as f64));
        let at_limit = self.0.iter().filter(|game| !is_filled(game)).count();
        let (players, in_sides) = (setup.players().count(), setup.sides().map(|sides| format!(" in {sides} sides")));
        let table = format!("{players} players{}", in_sides.unwrap_or_default());
        writeln!(output, "{} against {}, {table}, with 95% intervals", names[0], names[1])?;
        let percent = [rate, low, high].map(|rate| format!("{:.1}%", 100.0 * rate));
        writeln!(output, "Wins:         {wins} of {games}, {} ({} to {})", percent[0], percent[1], percent[2])?;
        let elo = [rate, low, high].map(|rate| format!("{:+.0}", elo(rate, seats)));
        writeln!(output, "Elo:          {} ({} to {})", elo[0], elo[1], elo[2])?;
        writeln!(output, "Lead at end:  {}", mean_moves(&self.0.iter().map(lead).collect::<Vec<f64>>()))?;
        writeln!(output, "At the limit: {at_limit}")?;
        if let Some(sprt) = sprt {
            writeln!(output, "SPRT:         {}", self.evidence(sprt, setup))?;
        }
        for (side, name) in names.iter().enumerate() {
            self.write_side(side, name, output)?;
        }
        Ok(())
    }

    fn write_side(&self, side: usize, name: &str, output: &mut impl Write) -> io::Result<()> {
        let won = self.0.iter().filter(|game| is_filled(game) && (share(game) > 0.0) == (side == 0));
        let rounds = won.map(|game| game.end.turns_played().div_ceil(game.end.players().count()) as f64);
        let stats = self.0.iter().map(|game| &game.stats[side]);
        let answers: u32 = stats.clone().map(|stats| stats.answers).sum();
        let seconds: f64 = stats.clone().map(|stats| stats.thinking.as_secs_f64()).sum();
        let retreats: u32 = stats.clone().map(|stats| stats.retreats).sum();
        let overshoots: u32 = stats.clone().map(|stats| stats.overshoots).sum();
        let illegal: Vec<&String> = stats.flat_map(|stats| &stats.illegal).collect();
        let example = illegal.iter().min().map(|fault| format!(", such as: {}", fault.replace(char::is_control, "")));

        writeln!(output, "\n{name}")?;
        writeln!(output, "  To finish, when it won: {}", mean_moves(&rounds.collect::<Vec<f64>>()))?;
        writeln!(output, "  Time a move:            {:.1} ms", 1000.0 * seconds / f64::from(answers))?;
        writeln!(output, "  Retreats:               {retreats} of {answers}")?;
        writeln!(output, "  Overshoots:             {overshoots} of {answers}")?;
        writeln!(output, "  Illegal answers:        {} of {answers}{}", illegal.len(), example.unwrap_or_default())
    }
}

fn is_filled(game: &FinishedGame) -> bool {
    game.end.outcome().is_some_and(|outcome| outcome.ending() == Ending::Filled)
}

fn share(game: &FinishedGame) -> f64 {
    let won = game.end.outcome().filter(|outcome| outcome.is_winner(game.seat));
    let seats = game.end.setup().side(game.seat).count();
    won.map_or(0.0, |outcome| seats as f64 / outcome.winners().count() as f64)
}

/// How many more moves than the first side the best of the rest still needed, by the shipped net.
fn lead(game: &FinishedGame) -> f64 {
    let setup = game.end.setup();
    let to_go = |seat: Seat| setup.side(seat).map(|ally| moves_to_go(&game.end, ally)).fold(0.0, f32::max);
    let others = setup.players().seats().filter(|&seat| !setup.are_allies(seat, game.seat));
    (others.map(to_go).fold(f32::MAX, f32::min) - to_go(game.seat)).into()
}

fn mean_moves(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    match values.len() {
        0 => "no such game".to_owned(),
        1 => format!("{mean:.2} moves"),
        _ => format!("{mean:.2} moves (± {:.2})", Z * (variance / count).sqrt()),
    }
}

/// Wilson's interval for a rate, which stays sound when nearly every game goes one way.
fn wilson(wins: f64, games: f64) -> (f64, f64) {
    let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
    let half_width = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    (if wins > 0.0 { middle - half_width } else { 0.0 }, if wins < games { middle + half_width } else { 1.0 })
}

/// The rating above each opponent that wins at this rate, if chances go by strength. A fair share is 0.
fn elo(rate: f64, seats: usize) -> f64 {
    400.0 * (rate * (seats - 1) as f64 / (1.0 - rate)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_those_of_the_tables() {
        let rounded = |(low, high): (f64, f64)| format!("{low:.4} {high:.4}");
        assert_eq!(rounded(wilson(81.0, 263.0)), "0.2553 0.3662");
        assert_eq!(rounded(wilson(0.0, 20.0)), "0.0000 0.1611");
        assert_eq!(rounded(wilson(29.0, 29.0)), "0.8830 1.0000");
    }

    #[test]
    fn a_fair_share_is_no_elo_and_ten_to_one_is_400() {
        assert!(elo(1.0 / 6.0, 6).abs() < 1e-9);
        assert!((elo(10.0 / 11.0, 2) - 400.0).abs() < 1e-9);
    }
}
