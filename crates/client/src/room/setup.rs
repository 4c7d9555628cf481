//! A match as the event that opens a room, and back.

use sternhalma_protocol::{Event, Occupant};

use crate::{
    formats::{
        LinkError, Pace,
        query::{self, Fields, Spelling},
    },
    game::{Control, Match, Player},
};

/// Covers the actions too. Pages that read one log differently would play different games without noticing.
fn version(game: &Match, pace: Pace) -> u32 {
    // In version 1, a rematch has no head start.
    if game.history.start().head_start().is_some() || pace != Pace::Live { 2 } else { game.format_version() }
}

pub fn opening(game: &Match, pace: Pace) -> Event {
    let occupant = |player: &Player| match player.control {
        Control::Human => Some(Occupant::Person(player.given_name.to_string())),
        Control::Computer(level) => Some(Occupant::Computer(level.to_string())),
        Control::Friend => None,
    };
    let setup = format!("room={}{}&{}", version(game, pace), pace.field(), query::write(game, Spelling::Ends));
    Event::Open { seats: game.lineup.first_seats().map(|seat| occupant(&game.lineup[seat])).collect(), setup }
}

/// The room's version and pace, and the match with every seat still open.
pub fn read(setup: &str, seats: usize) -> Result<(u32, Pace, Match), LinkError> {
    let fields = Fields::of(setup);
    let version = match fields.text("room")? {
        Some("1") => 1,
        Some("2") => 2,
        _ => return Err(LinkError::RoomVersion),
    };
    let game = query::read(&fields)?;
    if game.lineup.player_count() != seats {
        return Err(LinkError::SeatsDiffer { seats, players: game.lineup.player_count() });
    }
    // A page of version 1 would not see a clock.
    let pace = if version == 1 { Pace::Live } else { Pace::read(&fields)? };
    Ok((version, pace, Match::new(game.lineup.with_controls(|_| Control::Friend), game.history)))
}
