//! The game that follows a finished one.

use sternhalma_ai::{Rung, Strength};
use sternhalma_rules::{Game, Position, Rule, Seat, Setup};

use super::{control::Control, result, state::Match};

/// The same players in the same set-up. The next chair starts, and the score goes on.
pub fn next_game(game: &Match) -> Match {
    let mut next = at_the_start(game, game.position().setup(), 1);
    next.series.games = game.series.games.saturating_add(1);
    for seat in game.lineup.first_seats() {
        next.series.wins[game.chair_of(seat)] = wins(game, seat);
    }
    next
}

/// The games that `seat`'s player has won, this one included once it is decided.
pub fn wins(game: &Match, seat: Seat) -> u16 {
    game.series.wins[game.chair_of(seat)].saturating_add(result::winners(game).contains(&seat).into())
}

/// The level or the rung above the strongest opponent's, if the only person has won.
pub fn next_level(game: &Match) -> Option<Strength> {
    let has_won = !game.lineup.has(Control::Friend) && result::winners(game).contains(&game.lineup.lone_human()?);
    let beaten = game.strongest_opponent().filter(|_| has_won && !game.history.was_ended_early())?;
    match beaten {
        Strength::Rung(rung) => Rung::new(rung.number() + 1).map(Strength::Rung),
        _ => Strength::PLAIN.into_iter().find(|&level| level > beaten),
    }
}

/// The same seats, with no computer below `level` and no score.
pub fn against(game: &Match, level: Strength) -> Match {
    let raised = |control: Control| match control {
        Control::Computer(own) => Control::Computer(own.max(level)),
        _ => control,
    };
    let mut next = at_the_start(game, game.position().setup(), 0);
    next.lineup = next.lineup.with_controls(raised);
    next
}

/// The same seats and score, with one more house rule.
pub fn with_rule(game: &Match, rule: Rule) -> Match {
    let setup = game.position().setup();
    let mut next = at_the_start(game, setup.under(setup.rules().with(rule, true)), 0);
    next.series = game.series;
    next
}

/// Starts so many seats further round. A head start stays with its player.
fn at_the_start(game: &Match, setup: Setup, further: usize) -> Match {
    let start = game.history.start().head_start().map_or(Position::new(setup), |(seat, size)| {
        let seat = setup.players().seat_on_turn(seat.index() + game.lineup.seat_count() - further);
        Position::with_head_start(setup, seat, size)
    });
    Match::new(game.lineup.clone().rotated(further), Game::new(start))
}
