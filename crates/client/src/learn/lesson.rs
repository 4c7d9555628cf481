//! The lesson for someone who has never played.

use sternhalma_ai::Strength;
use sternhalma_rules::{Game, Players, Position};

use crate::game::{Colour, Control, Lineup, Match, Player};

const BESIDE_BLUE: &str = "./22/222/2222/............./............/.........../........../....2..../\
                           ....1...../.........../............/............./1111/111/11/. 0";

/// One move to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Chapter {
    Step,
    Jump,
    Chain,
    StepOrJump,
    JumpAfterStep,
    Win,
}

impl Chapter {
    /// In order.
    pub const ALL: [Self; 6] = [Self::Step, Self::Jump, Self::Chain, Self::StepOrJump, Self::JumpAfterStep, Self::Win];

    /// From 1, as in its link.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    /// Nothing after the last.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The game that the lesson ends in.
    pub fn first_game() -> Match {
        let players = [(Colour::Red, Control::Human), (Colour::Blue, Control::Computer(Strength::Easy))];
        let lineup = Lineup::new(players.map(|(colour, control)| Player::unnamed(colour, control)).to_vec());
        Match::new(lineup, Game::new(Position::start(Players::Two)))
    }

    /// Its position, and the one move that is accepted.
    pub(crate) const fn example(self) -> (&'static str, &'static str) {
        match self {
            Self::Step => (
                "2/22/222/2222/............./............/.........../........../........./\
                 ........../.........../............/............./1111/111/11/1 0",
                "n2-m7",
            ),
            Self::Jump | Self::JumpAfterStep => (BESIDE_BLUE, "j5-h6"),
            Self::Chain => (
                "./22/222/2222/............./............/.........../....1...../........./\
                 ....2...../.........../.....1....../......1....../.111/11./11/. 0",
                "m7-k5-i5-g5",
            ),
            Self::StepOrJump => (
                "./22/222/2222/............./............/.........../........../....2..../\
                 ........../....1....../............/............./1111/111/11/. 0",
                "k5-j5",
            ),
            Self::Win => (
                "1/11/111/.111/....2......../...1......../.........../........../........./\
                 ........../.........../.....2....../.....22....../.222/2.2/2./. 0",
                "f4-d1",
            ),
        }
    }
}
