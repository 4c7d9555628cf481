//! What a move comes to, by what its task asks.

use sternhalma_rules::{Ending, Move, Position};

use super::{
    aim::{Achievement, Shortfall},
    task::{Goal, Task},
};
use crate::game::{Match, history, race::longest_advance};

/// How an exercise stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// It waits for a move.
    Trying,
    /// A wrong move is on the board, and is about to be taken back.
    Missed,
    /// The finish can no longer be made in time.
    Stuck,
    /// The answer is playing itself.
    Showing,
    /// It has been shown to the end.
    Shown,
    /// It has been found. The rest of its line may still be playing.
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The task's own move.
    Example,
    /// Another that meets the aim, and how many rows more the example gains.
    Achieved(Achievement, i8),
    LongestAdvance {
        rows: i8,
    },
    Finished {
        moves: usize,
    },
    Climbed {
        rows: i8,
    },
    Blocked {
        before: i8,
        after: i8,
    },
    /// The first of two moves, after which the rows that are asked for cannot be had.
    NoLadder {
        rows: i8,
    },
    Crossed {
        moves: usize,
    },
    /// The example's start, stopped too soon.
    StopsShort,
    NotTheRingedMove,
    Missed(Shortfall),
    OutOfMoves {
        holes: usize,
        moves: usize,
    },
    OutOfTurns,
}

impl Judgement {
    pub const fn stage(self) -> Stage {
        match self {
            Self::StopsShort | Self::NotTheRingedMove | Self::NoLadder { .. } | Self::Missed(_) => Stage::Missed,
            Self::OutOfMoves { .. } | Self::OutOfTurns => Stage::Stuck,
            _ => Stage::Solved,
        }
    }
}

/// Judges the last move of `game`. Nothing if play just goes on.
pub fn judge(task: &Task, game: &Match) -> Option<Judgement> {
    let (start, position) = (task.start(), game.position());
    let (play, moves) = (history::moves(&game.history).next_back()?.2.to_move(), history::moves(&game.history).count());
    let is_full = position.outcome().is_some_and(|outcome| outcome.ending() == Ending::Filled);
    let holes = (start.setup().target(start.to_move()) - position.occupied()).len();
    let (rows, example) = (start.rows_gained(play), task.example().to_move());
    Some(match task.goal {
        Goal::Taught(_) | Goal::Idea(_) if play == example => Judgement::Example,
        Goal::Taught(_) if stops_short(task, play) => Judgement::StopsShort,
        Goal::Taught(_) => Judgement::NotTheRingedMove,
        Goal::Idea(tip) => match tip.aim().judge(start, play) {
            Ok(achievement) => Judgement::Achieved(achievement, start.rows_gained(example) - rows),
            Err(_) if stops_short(task, play) => Judgement::StopsShort,
            Err(shortfall) => Judgement::Missed(shortfall),
        },
        Goal::Advance if rows == start.longest_advance() => Judgement::LongestAdvance { rows },
        Goal::Advance => Judgement::Missed(Shortfall::NotLongest { rows, most: start.longest_advance() }),
        Goal::Ladder => return judge_ladder(task, play, moves, position),
        Goal::Block => match (longest_advance(start, position.to_move()), position.longest_advance()) {
            (before, after) if after <= task.after_example().longest_advance() => Judgement::Blocked { before, after },
            (_, rows) => Judgement::Missed(Shortfall::LadderStands { rows }),
        },
        Goal::Finish if is_full => Judgement::Finished { moves },
        Goal::Finish if moves + holes > task.line().len() => {
            Judgement::OutOfMoves { holes, moves: task.line().len() - moves }
        }
        Goal::Cross if is_full => Judgement::Crossed { moves },
        _ if position.outcome().is_some() => Judgement::OutOfTurns,
        Goal::Finish | Goal::Cross => return None,
    })
}

/// `position` is the one after `play`, which is the first move or the second.
fn judge_ladder(task: &Task, play: Move, moves: usize, position: &Position) -> Option<Judgement> {
    let (start, wanted) = (task.start(), task.rows_in_two());
    let (rows, me) = (start.rows_gained(play), start.to_move());
    if moves == 1 {
        let rows = rows + position.longest_advance();
        return (rows < wanted).then_some(Judgement::NoLadder { rows });
    }
    let (left, reached) = (start.marbles(me) - position.marbles(me), position.marbles(me) - start.marbles(me));
    let gained: i8 =
        left.iter().zip(reached.iter()).map(|(from, to)| start.rows_gained(Move::Marble { from, to })).sum();
    Some(match wanted - gained {
        0 => Judgement::Climbed { rows: gained },
        short => Judgement::Missed(Shortfall::NotLongest { rows, most: rows + short }),
    })
}

fn stops_short(task: &Task, play: Move) -> bool {
    match (play, task.example().holes()) {
        (Move::Marble { from, to }, [start, way @ .., _]) => from == *start && way.contains(&to),
        _ => false,
    }
}
