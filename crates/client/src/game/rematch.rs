//! The game that follows a finished one.

use sternhalma_ai::Level;
use sternhalma_rules::{Game, Position, Seat};

use super::{control::Control, lineup::Lineup, result, state::Match};

/// The same players under the same rules. The next chair starts, and the score goes on.
pub fn next_game(game: &Match) -> Match {
    let mut next = at_the_start(game, game.lineup.clone());
    next.lineup.0.rotate_left(1);
    next.series.games = game.series.games.saturating_add(1);
    for seat in game.seats() {
        next.series.wins[game.chair_of(seat)] = wins(game, seat);
    }
    next
}

/// The games that `seat`'s player has won, this one included once it is decided.
pub fn wins(game: &Match, seat: Seat) -> u16 {
    game.series.wins[game.chair_of(seat)].saturating_add(result::winners(game).contains(&seat).into())
}

/// The level above the strongest computer's, if the only person has won.
pub fn next_level(game: &Match) -> Option<Level> {
    let has_won = !game.lineup.has(Control::Friend) && result::winners(game).contains(&game.lineup.lone_human()?);
    let beaten = game.lineup.strongest_computer().filter(|_| has_won)?;
    Level::ALL.into_iter().skip_while(|&level| level != beaten).nth(1)
}

/// The same seats, with every computer at `level` and no score.
pub fn against(game: &Match, level: Level) -> Match {
    let raised = |control: Control| if control.is_computer() { Control::Computer(level) } else { control };
    at_the_start(game, game.lineup.with_controls(raised))
}

fn at_the_start(game: &Match, lineup: Lineup) -> Match {
    Match::new(lineup, Game::new(Position::start(game.position().players()).with_rules(game.position().rules())))
}
