//! The settings with which each table's net is trained.

use sternhalma_net::{MOVE, Score};
use sternhalma_rules::Players;

#[derive(Clone, Copy)]
pub struct Recipe {
    /// How many hidden units.
    pub width: usize,
    pub lessons: u32,
    /// Adam's first step size. It falls to a hundredth by the last lesson.
    pub rate: f32,
    /// What share of each step pulls a weight towards zero, so that its random start fades.
    pub decay: f32,
    /// How much of the other seat's miss is taken off one seat's. A miss that both share changes no decision.
    pub coupling: f32,
    pub style: Style,
    /// What replaces `style.widths` for the last three fifths of the lessons. A wider lookahead teaches more, but slowly.
    pub later_widths: &'static [usize],
}

/// How the training games are played and scored.
#[derive(Clone, Copy)]
pub struct Style {
    /// How many moves the lookahead tries on the mover's turn and on each after it.
    pub widths: &'static [usize],
    /// What costing the leading opponent one move is worth.
    pub spite: Score,
    /// The share of seats that play by rows alone. Copies of one net learn to lay ladders for each other, and would
    /// count on them from strangers too.
    pub strangers: f64,
    /// The λ of TD(λ) in percent: how far an answer leans on the later answers, and not on the lookahead.
    pub trace: Score,
}

impl Recipe {
    pub const fn for_table(players: Players) -> Self {
        let style = Style { widths: &[1], spite: 0, strangers: 0.4, trace: 0 };
        let crowd =
            Self { width: 128, lessons: 3000, rate: 0.002, decay: 0.0, coupling: 0.0, style, later_widths: &[1] };
        match players {
            Players::Two => Self {
                width: 512,
                lessons: 5000,
                rate: 0.003,
                decay: 0.02,
                coupling: 0.7,
                style: Style { spite: MOVE * 7 / 8, strangers: 0.0, trace: 50, ..style },
                later_widths: &[3, 1, 1],
            },
            Players::Three => Self { coupling: 0.3, style: Style { spite: MOVE / 4, ..style }, ..crowd },
            Players::Four | Players::Six => crowd,
        }
    }
}
