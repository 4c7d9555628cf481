//! The race as lines: by how many moves each seat was ahead of the others' mean.

use std::fmt::Write;

use sternhalma_rules::Seat;

use super::{Review, review_words::in_moves};
use crate::session::Colour;

/// No screen tells more apart.
const MOST_POINTS: usize = 150;

/// In hundredths of a move. A smaller scale would make a level race look wild.
const LEAST_REACH: i32 = 200;

/// One seat's race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Whose.
    pub colour: Colour,
    /// An SVG path, where x is the number of moves played, and y runs from -100 for far ahead to 100.
    pub path: String,
    /// Its last y.
    pub end: i32,
}

/// The race, as far as it has been analysed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// One for each seat.
    pub lines: Vec<Line>,
    /// The lead at the top, like "Top: 4 moves ahead".
    pub scale: String,
    /// The same story in words.
    pub summary: String,
}

impl Review {
    /// Empty until a move has been analysed.
    pub fn graph(&self) -> Graph {
        let leads = self.leads();
        let Some(last) = leads.last() else { return Graph::default() };
        let reach = leads.iter().flatten().map(|lead| lead.abs()).fold(LEAST_REACH, i32::max);
        let reach = (reach + 99) / 100 * 100;
        let stride = self.turns.len().div_ceil(MOST_POINTS);
        let line = |seat: Seat| {
            let y = |leads: &[i32]| -leads[seat.index()] * 100 / reach;
            let mut path = format!("M0 {}", y(&leads[0]));
            for (moves, at) in (1..).zip(&leads).filter(|&(moves, _)| moves % stride == 0 || moves == leads.len()) {
                let _ = write!(path, "L{moves} {}", y(at));
            }
            Line { colour: self.table.player(seat).colour, path, end: y(last) }
        };
        let lines = self.table.seating().seats().map(line).collect();
        Graph { lines, scale: format!("Top: {} moves ahead", reach / 100), summary: self.summary(&leads) }
    }

    /// After each analysed move, by seat.
    fn leads(&self) -> Vec<Vec<i32>> {
        let count = self.table.players.len();
        // The round in which each seat should finish. One that has finished keeps its own.
        let mut finishes: Vec<i32> = vec![0; count];
        let analysed = self.turns.iter().zip(&self.findings);
        analysed
            .map(|(turn, finding)| {
                for seat in self.table.seating().seats().filter(|&seat| !turn.before.has_finished(seat)) {
                    let made = (turn.before.turns_played() + count - seat.index()) / count;
                    finishes[seat.index()] =
                        (100 * made + 100 * seat.index() / count) as i32 + finding.to_go[seat.index()] as i32;
                }
                let total: i32 = finishes.iter().sum();
                finishes.iter().map(|&own| (total - own) / (count as i32 - 1) - own).collect()
            })
            .collect()
    }

    fn summary(&self, leads: &[Vec<i32>]) -> String {
        let leader = |leads: &Vec<i32>| self.table.seating().seats().max_by_key(|seat| leads[seat.index()]);
        let Some((last, seat)) = leads.last().and_then(|last| Some((last, leader(last)?))) else {
            return String::new();
        };
        let since = leads.iter().rposition(|leads| leader(leads) != Some(seat)).map_or(0, |index| index + 1);
        let round = self.turns[since].round();
        let margin = last.iter().enumerate().filter(|&(index, _)| index != seat.index()).map(|(_, lead)| lead).max();
        // Leads are over the others' mean, which stretches the gap between two seats.
        let margin = (last[seat.index()] - margin.unwrap_or(&0)) * (last.len() as i32 - 1) / last.len() as i32;
        let when = if leads.len() < self.turns.len() { "so far" } else { "in the end" };
        let (who, margin) = (self.table.roll_call(&[seat]), in_moves(margin.unsigned_abs()));
        format!("{who} led from turn {round} on, {when} by {margin}.")
    }
}
