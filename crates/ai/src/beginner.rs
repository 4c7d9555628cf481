//! How Easy and Medium fall short: as people do, by overlooking chains and misjudging moves that look alike.

use std::ops::Range;

use rand::RngExt;
use sternhalma_net::{MOVE, Outlook, Score};
use sternhalma_rules::{Move, Players};

use crate::{
    Level,
    distance::{ROW, gain},
    evaluation::lead,
    limits::Budget,
    move_filter::keep_if_any,
    race,
    rng::SeededRng,
};

/// Over these leads, Medium's chance of a careless move grows from none to certainty. It would otherwise beat a
/// beginner every time.
const fn careless_leads(players: Players) -> Range<Score> {
    match players {
        Players::Two => MOVE / 4..2 * MOVE,
        _ => MOVE..3 * MOVE,
    }
}

/// From this round on every move is planned, so that nobody can go round in circles at a blocked target.
const ALWAYS_PLAN_FROM_ROUND: usize = 90;

/// If `level` plays this move as a beginner: its chance, in percent, of noticing each further jump of a chain.
pub(crate) fn notice_percent(level: Level, outlook: &Outlook, rng: &mut SeededRng) -> Option<u32> {
    match level {
        Level::Easy => Some(60),
        Level::Medium if rng.random_range(careless_leads(outlook.position().players())) < lead(outlook) => Some(20),
        Level::Medium | Level::Hard => None,
    }
}

/// The move that looks like the longest, among those that a beginner notices. Nothing if it is time to think.
pub(crate) fn choose(
    outlook: &Outlook,
    moves: &[Move],
    notice_percent: u32,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Option<Move> {
    let (position, me) = (outlook.position(), outlook.position().to_move());
    let gaps = position.players().target(me).holes() - position.occupied();
    let has_gaps_left = |most: usize| position.marbles_in(me) > 0 && gaps.len() <= most;
    if has_gaps_left(2) || position.turns_played() >= ALWAYS_PLAN_FROM_ROUND * position.players().count() {
        return None;
    }
    // Misjudging among moves that all gain can slow a game down, but never stall it.
    let mut gaining: Vec<Move> = moves.iter().copied().filter(|&play| gain(position, play) > 0).collect();
    keep_if_any(&mut gaining, |&play| {
        let hops = position.route(&play.into()).map_or(0, |route| route.holes().len().saturating_sub(1));
        (1..hops).all(|_| rng.random_ratio(notice_percent, 100))
    });
    let preferred = gaining.into_iter().max_by_key(|&play| gain(position, play) + rng.random_range(0..=ROW));
    // A plan for the last gaps may start with a step back, which looks like something to undo.
    preferred.filter(|&play| !has_gaps_left(4) || !race::is_setback(outlook, play, moves, budget))
}
