//! A review's race, as a picture and in words.

use super::{
    argument::{Hundredths, People},
    message::Message,
};
use crate::{
    game::Colour,
    learn::{Review, Severity, race_graph},
};

/// No screen tells more apart.
const MOST_POINTS: usize = 150;

/// In hundredths of a move. A smaller scale would make a level race look wild.
const LEAST_REACH: i32 = 200;

/// One side's race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Whose.
    pub colour: Colour,
    /// The number of moves played, and the lead then: from 100 for far ahead to -100.
    pub points: Vec<(usize, i32)>,
}

/// One of the viewer's mistakes, on their line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Among the moves.
    pub index: usize,
    /// After it, as in a [`Line`].
    pub lead: i32,
    /// How costly it was.
    pub severity: Severity,
    /// The same in words.
    pub name: Message,
}

/// The race as lines: by how many moves each side was ahead of the others' mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// One for each side, in the colour of its first seat, with the viewer's first. Of two, the second mirrors it.
    pub lines: Vec<Line>,
    /// The viewer's costliest moves.
    pub mistakes: Vec<Spot>,
    /// The lead at the top, like "Top: 4 moves ahead".
    pub scale: Message,
    /// The same story in words.
    pub summary: Message,
}

impl Graph {
    /// Nothing until a move has been analysed.
    pub fn of(review: &Review) -> Option<Self> {
        let leads = race_graph::leads(review);
        let leader = race_graph::leader(review, &leads)?;
        let moves_at_top = (leads.iter().flatten().map(|lead| lead.abs()).fold(LEAST_REACH, i32::max) + 99) / 100;
        let stride = review.turns.len().div_ceil(MOST_POINTS);
        let drawn = (1..).zip(&leads).filter(|&(moves, _)| moves % stride == 0 || moves == leads.len());
        let drawn: Vec<_> = [(0, &leads[0])].into_iter().chain(drawn).collect();
        let own = review.game.position().setup().first_of_side(review.viewer());
        let sides = [own].into_iter().chain(review.game.first_seats_of_sides().filter(|&seat| seat != own));
        let lines = sides.map(|seat| Line {
            colour: review.game.lineup[seat].colour,
            points: drawn.iter().map(|&(moves, leads)| (moves, leads[seat.index()] / moves_at_top)).collect(),
        });
        let spot = |index: usize| {
            let (turn, cost) = (&review.turns[index], review.findings[index].cost);
            let name =
                Message::MistakeCost { number: turn.round(), played: turn.route.to_move(), cost: Hundredths(cost) };
            Some(Spot { index, lead: leads[index][own.index()] / moves_at_top, severity: Severity::of(cost)?, name })
        };
        let mistakes = review.to_practise().into_iter().filter_map(spot).collect();

        let players = People::players(&review.game.lineup, review.game.position().setup().side(leader.seat));
        let (number, margin) = (leader.since_round, Hundredths(leader.margin));
        let summary = if leads.len() < review.turns.len() {
            Message::LedSoFar { players, number, margin }
        } else {
            Message::LedToTheEnd { players, number, margin }
        };
        Some(Self {
            lines: lines.collect(),
            mistakes,
            scale: Message::GraphScale { moves: moves_at_top as usize },
            summary,
        })
    }
}
