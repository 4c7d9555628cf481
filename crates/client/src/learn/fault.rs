//! What a mistake did, beside the better move. Each fault is a fact that can be checked on the board.

use sternhalma_rules::{Hole, Move, Position, Route, Seat};

use crate::{game::race::longest_advance, play::explanation::LADDER_ROWS};

/// One jump's worth. A smaller difference in rows explains nothing.
const JUMP_ROWS: i8 = 2;

/// A rival's shorter ladder is seldom the heart of the matter.
const LONG_LADDER_ROWS: i8 = 6;

/// From this many gaps down, the target is being filled.
const LAST_GAPS: usize = 5;

/// In half holes from the middle line.
const WELL_ASIDE: i8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    MissedWin,
    Retreated,
    MissedChain {
        rows: i8,
    },
    BuiltRivalsLadder {
        rival: Seat,
        rows: i8,
    },
    LeftRivalsLadder {
        rival: Seat,
        rows: i8,
    },
    LeftStraggler,
    FilledInWrongOrder,
    BrokeOwnLadder {
        rows: i8,
    },
    MissedSetUp {
        rows: i8,
    },
    GainedLess {
        rows: i8,
    },
    StrayedFromMiddle,
    /// Nothing that shows within a move.
    Deep,
}

/// The most telling one.
pub fn diagnose(before: &Position, played: &Route, better: &Route) -> Fault {
    let (&[from, .., to], &[better_from, .., better_to]) = (played.holes(), better.holes()) else { return Fault::Deep };
    let (me, setup) = (before.to_move(), before.setup());
    let [(rows, after), (better_rows, after_better)] = [played, better].map(|route| {
        let mut after = *before;
        after.play_unchecked(route.to_move());
        (before.rows_gained(route.to_move()), after)
    });
    if after_better.outcome().is_some_and(|outcome| outcome.is_winner(me)) {
        return Fault::MissedWin;
    }

    let rivals = before.players().seats().filter(|&seat| !setup.are_allies(seat, me) && !before.has_finished(seat));
    let gift = |rival: Seat| (longest_advance(&after, rival) - longest_advance(&after_better, rival), rival);
    let ladder = rivals.map(gift).max().filter(|&(gift, _)| gift >= JUMP_ROWS.max(better_rows - rows + 1));
    let ladder =
        ladder.map(|(_, rival)| (rival, longest_advance(&after, rival))).filter(|&(_, rows)| rows >= LADDER_ROWS);

    let (next, better_next) = (longest_advance(&after, me), longest_advance(&after_better, me));
    let target = setup.target(me);
    let is_filling = (target - before.occupied()).len() <= LAST_GAPS && before.marbles_in(me) > 0;
    let aside = |hole: Hole| hole.turned(before.players().home(me).sixths_to_bottom()).offset().0.abs();
    let is_level = |&other: &Hole| before.rows_gained(Move::Marble { from: better_from, to: other }) < JUMP_ROWS;
    let is_straggler = before.marbles(me).iter().filter(is_level).count() <= 2 && !is_level(&from);
    let for_rival = ladder.map(|(rival, rows)| match longest_advance(before, rival) {
        had if rows > had => (rows, Fault::BuiltRivalsLadder { rival, rows }),
        _ => (rows, Fault::LeftRivalsLadder { rival, rows }),
    });
    match for_rival {
        _ if rows < 0 && better_rows >= 0 => Fault::Retreated,
        Some((LONG_LADDER_ROWS.., fault)) => fault,
        _ if better.holes().len() > 2 && better_rows >= LADDER_ROWS.max(rows + JUMP_ROWS) => {
            Fault::MissedChain { rows: better_rows }
        }
        _ if is_straggler && better_rows > 0 => Fault::LeftStraggler,
        _ if is_filling && target.contains(to) => Fault::FilledInWrongOrder,
        _ if better_next >= LADDER_ROWS.max(next + JUMP_ROWS) => match before.longest_advance() {
            had if had >= better_next && had > rows => Fault::BrokeOwnLadder { rows: better_next },
            _ => Fault::MissedSetUp { rows: better_next },
        },
        Some((_, fault)) => fault,
        _ if aside(to) >= WELL_ASIDE && aside(to) > aside(from) && aside(to) > aside(better_to) => {
            Fault::StrayedFromMiddle
        }
        _ if better_rows > rows => Fault::GainedLess { rows: better_rows - rows },
        _ => Fault::Deep,
    }
}
