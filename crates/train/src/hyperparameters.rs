//! The settings with which each net is trained.

use sternhalma_net::{MOVE, Score, Variant};
use sternhalma_rules::Players;

/// A part of the training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Stage {
    /// From scratch, among players of every kind
    #[default]
    Learn,
    /// Goes on from a standard net that has learned, mostly among careful players
    Refine,
}

impl Stage {
    /// Refining does not make the net for six any stronger.
    pub fn is_for(self, players: Players) -> bool {
        self == Self::Learn || players != Players::Six
    }
}

#[derive(Clone, Copy)]
pub struct Hyperparameters {
    /// How many hidden units.
    pub width: usize,
    /// Whether it begins as the standard game's net. From random weights, homes are invaded before a net has learned to
    /// leave them. Few of its games then finish, and its forecasts rise without end.
    pub begins_as_standard: bool,
    pub lessons: u32,
    /// Adam's first step size. It falls to a hundredth by the last lesson.
    pub learning_rate: f32,
    /// What share of each step pulls a weight towards zero, so that its random start fades.
    pub weight_decay: f32,
    /// How much of the other seat's error is taken off one seat's. An error that both share changes no decision.
    pub coupling: f32,
    pub self_play: SelfPlaySettings,
    /// What replaces `self_play.widths` for the last three fifths of the lessons. A wider lookahead teaches more, but
    /// slowly.
    pub later_widths: &'static [usize],
}

/// How the training games are played and scored.
#[derive(Clone, Copy)]
pub struct SelfPlaySettings {
    /// How many moves the lookahead tries on the mover's turn and on each after it.
    pub widths: &'static [usize],
    /// What costing the leading opponent one move is worth.
    pub delay_weight: Score,
    /// The share of seats that play by rows alone. Copies of one net learn to lay ladders for each other, and would
    /// count on them from other players too.
    pub greedy_share: f64,
    /// The share of the other seats that only vary their opening and slip now and then, as strong players do.
    pub careful_share: f64,
    /// The λ of TD(λ) in percent: how far a label leans on the later labels, and not on the lookahead.
    pub lambda_percent: Score,
}

impl Hyperparameters {
    pub const fn new(players: Players, variant: Variant, stage: Stage) -> Self {
        match stage {
            Stage::Learn => Self::learning(players, variant),
            Stage::Refine => Self::refining(players),
        }
    }

    /// The lookahead goes on to the mover's next turn, or the reply to that.
    const fn refining(players: Players) -> Self {
        let learned = Self::standard(players);
        let (lessons, widths): (u32, &[usize]) = match players {
            Players::Two => (3000, &[3, 1, 1]),
            Players::Three => (1800, &[3, 1, 1, 1]),
            Players::Four | Players::Six => (1200, &[3, 1, 1, 1, 1]),
        };
        let self_play = SelfPlaySettings { widths, careful_share: 0.8, lambda_percent: 70, ..learned.self_play };
        let refining = Self { begins_as_standard: true, lessons, self_play, later_widths: widths, ..learned };
        match players {
            Players::Two => Self {
                learning_rate: 0.001,
                self_play: SelfPlaySettings { delay_weight: MOVE * 15 / 16, ..self_play },
                ..refining
            },
            Players::Three => Self { learning_rate: 0.0007, coupling: 0.5, ..refining },
            Players::Four | Players::Six => Self { learning_rate: 0.0007, ..refining },
        }
    }

    /// The nets of the other variants are a download of their own, so most are smaller. All have fewer lessons.
    const fn learning(players: Players, variant: Variant) -> Self {
        let standard = Self::standard(players);
        match (variant, players) {
            (Variant::Standard, _) => standard,
            // The standard net plays this game well, and a small one from scratch loses to it. Long jumps are slow to
            // find, so more lessons teach more than a wider lookahead does in the same time.
            (Variant::LongJumps, Players::Two) => {
                Self { begins_as_standard: true, lessons: 4000, learning_rate: 0.001, later_widths: &[1], ..standard }
            }
            (_, Players::Two) => Self { width: 256, lessons: 1200, ..standard },
            (Variant::LongJumps | Variant::FifteenMarbles, _) => {
                Self { begins_as_standard: true, lessons: 700, learning_rate: 0.001, ..standard }
            }
            (_, Players::Three) => Self { lessons: 700, learning_rate: 0.003, ..standard },
            (_, Players::Four | Players::Six) => Self { width: 64, lessons: 700, learning_rate: 0.003, ..standard },
        }
    }

    const fn standard(players: Players) -> Self {
        let self_play = SelfPlaySettings {
            widths: &[1],
            delay_weight: 0,
            greedy_share: 0.4,
            careful_share: 0.0,
            lambda_percent: 0,
        };
        let multiplayer = Self {
            width: 128,
            begins_as_standard: false,
            lessons: 3000,
            learning_rate: 0.002,
            weight_decay: 0.0,
            coupling: 0.0,
            self_play,
            later_widths: &[1],
        };
        match players {
            Players::Two => Self {
                width: 512,
                begins_as_standard: false,
                lessons: 5000,
                learning_rate: 0.003,
                weight_decay: 0.02,
                coupling: 0.7,
                self_play: SelfPlaySettings {
                    delay_weight: MOVE * 7 / 8,
                    greedy_share: 0.0,
                    lambda_percent: 50,
                    ..self_play
                },
                later_widths: &[3, 1, 1],
            },
            Players::Three => Self {
                coupling: 0.3,
                self_play: SelfPlaySettings { delay_weight: MOVE / 4, ..self_play },
                ..multiplayer
            },
            Players::Four | Players::Six => multiplayer,
        }
    }
}
