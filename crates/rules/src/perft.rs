use crate::Position;

/// Counts the sequences of `depth` legal moves from `position`, to compare with other programs.
///
/// ```
/// use sternhalma_rules::{Players, Position, perft};
///
/// assert_eq!(perft(&Position::start(Players::Two), 3), 4_760);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 if position.outcome().is_some() => 0,
        // A blocked player still has the pass.
        1 => position.count_landings().max(1),
        _ => {
            let mut leaves = 0;
            position.for_each_successor(|_, next| leaves += perft(next, depth - 1));
            leaves
        }
    }
}
