//! What a tip asks for, as a test that any move can pass.

use sternhalma_ai::shortest_finish;
use sternhalma_rules::{Hole, Move, Position};

use crate::{
    game::race::{longest_advance, rows_behind_the_rest},
    play::explanation::LADDER_ROWS,
};

/// In rows. The tip about ladders names it.
const LONG_CHAIN: i8 = 8;
/// In moves. The search for a longer finish would hold up the page.
const LONGEST_FINISH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Gain the most rows.
    Longest,
    /// Open a long chain with a sideways move.
    Ladder,
    /// Gain the most rows, and end as near the middle as that allows.
    Middle,
    /// Bring the last marble forward.
    Straggler,
    /// Break the ladder of the next seat, which is Blue.
    Block,
    /// Begin a shortest finish.
    Finish,
    /// Land on the tip of the target.
    Tip,
}

/// How a move meets its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Longest { rows: i8 },
    OpensChain { rows: i8 },
    BringsUpLast { rows: i8 },
    Blocks { rows: i8, before: i8, left: i8 },
    FinishesSoonest { moves: usize },
    ReachesTip { rows: i8 },
}

/// How it misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    NoMove,
    NotLongest { rows: i8, most: i8 },
    OffMiddle,
    NotSideways,
    ShortChain { rows: i8 },
    NotLast,
    NoGain,
    LadderStands { rows: i8 },
    FinishesLater { moves: usize },
    MissesTip,
}

impl Aim {
    pub fn judge(self, start: &Position, play: Move) -> Result<Achievement, Shortfall> {
        let (Move::Marble { from, to }, Ok(after)) = (play, start.after(&play.into())) else {
            return Err(Shortfall::NoMove);
        };
        let (me, rows, most) = (start.to_move(), start.rows_gained(play), start.longest_advance());
        match self {
            Self::Longest | Self::Middle if rows < most => Err(Shortfall::NotLongest { rows, most }),
            Self::Middle if has_end_nearer_the_middle(start, to) => Err(Shortfall::OffMiddle),
            Self::Longest | Self::Middle => Ok(Achievement::Longest { rows }),
            Self::Ladder if rows != 0 => Err(Shortfall::NotSideways),
            Self::Ladder => match longest_advance(&after, me) {
                rows @ LONG_CHAIN.. => Ok(Achievement::OpensChain { rows }),
                rows => Err(Shortfall::ShortChain { rows }),
            },
            Self::Straggler if rows_behind_the_rest(start, from) < 0 => Err(Shortfall::NotLast),
            Self::Straggler if rows <= 0 => Err(Shortfall::NoGain),
            Self::Straggler => Ok(Achievement::BringsUpLast { rows }),
            Self::Block => match (longest_advance(start, after.to_move()), after.longest_advance()) {
                (before, left) if left <= before - LADDER_ROWS => Ok(Achievement::Blocks { rows, before, left }),
                (_, rows) => Err(Shortfall::LadderStands { rows }),
            },
            Self::Finish => {
                let moves = shortest_finish(start, LONGEST_FINISH).expect("the tips are tested").len() - 1;
                match shortest_finish(&after.on_turn_of(me), moves) {
                    Some(_) => Ok(Achievement::FinishesSoonest { moves }),
                    None => Err(Shortfall::FinishesLater { moves }),
                }
            }
            Self::Tip if to == start.players().target(me).tip() => Ok(Achievement::ReachesTip { rows }),
            Self::Tip => Err(Shortfall::MissesTip),
        }
    }
}

/// Whether a longest advance ends nearer to the middle than `end`. The learner sits at the bottom.
fn has_end_nearer_the_middle(start: &Position, end: Hole) -> bool {
    let (aside, most) = (|hole: Hole| hole.offset().0.abs(), start.longest_advance());
    let mut longest = start.legal_moves().into_iter().filter(|&play| start.rows_gained(play) == most);
    longest.any(|play| matches!(play, Move::Marble { to, .. } if aside(to) < aside(end)))
}
