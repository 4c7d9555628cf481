//! What the net is told. Each seat views the star from its own side, and each marble turns on one input: that of its
//! hole, in the block of 121 that belongs to its owner's point. The viewer's own block is the first.

use sternhalma_rules::{Hole, Players, Position, Seat};

/// How many inputs the net for this many players has.
pub const fn input_count(players: Players) -> usize {
    Hole::COUNT * 6 / sixths_between_blocks(players)
}

/// Four players leave gaps, which lie differently for different viewers.
const fn sixths_between_blocks(players: Players) -> usize {
    match players {
        Players::Two => 3,
        Players::Three => 2,
        Players::Four | Players::Six => 1,
    }
}

pub(crate) fn input_of(players: Players, viewer: Seat, owner: Seat, hole: Hole) -> usize {
    let turn = players.home(viewer).sixths_to_bottom();
    let point = (players.home(owner) as usize + usize::from(turn)) % 6;
    point / sixths_between_blocks(players) * Hole::COUNT + hole.turned(turn).index()
}

/// The inputs that are on when `viewer` looks at `position`.
pub fn inputs_of(position: &Position, viewer: Seat) -> impl Iterator<Item = usize> {
    let players = position.players();
    players
        .seats()
        .flat_map(move |owner| position.marbles(owner).iter().map(move |hole| input_of(players, viewer, owner, hole)))
}

/// Which of the net's outputs speaks for `viewer`: 0 on its own turn, 1 just after it, and so on.
#[inline]
pub const fn head_of(position: &Position, viewer: Seat) -> usize {
    let (mover, viewer) = (position.to_move().index(), viewer.index());
    if mover >= viewer { mover - viewer } else { mover + position.players().count() - viewer }
}
