use sternhalma_ai::Strength;

use super::{result, state::Match};

/// One person's finished games against one level of computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Among several opponents, the strongest.
    pub level: Strength,
    /// Alone or shared.
    pub won: usize,
    /// Of those, the games with a hint or an undo.
    pub won_with_help: usize,
    /// The games that were not won.
    pub lost: usize,
}

impl Tally {
    /// For each level, before any game.
    pub fn empty() -> [Self; 3] {
        Strength::PLAIN.map(|level| Self { level, won: 0, won_with_help: 0, lost: 0 })
    }

    /// Adds a game, if it has been decided between one person and this level. Ending it early decides nothing.
    pub fn count(&mut self, game: &Match) {
        let counts =
            game.strongest_opponent() == Some(self.level) && result::is_won(game) && !game.history.was_ended_early();
        let Some(person) = game.lineup.lone_human().filter(|_| counts) else { return };
        if result::winners(game).contains(&person) {
            self.won += 1;
            self.won_with_help += usize::from(game.aids.any());
        } else {
            self.lost += 1;
        }
    }
}
