//! A match as the event that opens a room, and back.

use sternhalma_protocol::{Event, Occupant};

use crate::{
    formats::{
        LinkError,
        query::{self, Fields, Spelling},
    },
    game::{Control, Match, Player},
};

/// Covers the actions too. Pages that read one log differently would play different games without noticing.
const VERSION: &str = "1";

pub fn opening(game: &Match) -> Event {
    let occupant = |player: &Player| match player.control {
        Control::Human => Some(Occupant::Person(player.given_name.to_string())),
        Control::Computer(level) => Some(Occupant::Computer(level.to_string())),
        Control::Friend => None,
    };
    let setup = format!("room={VERSION}&{}", query::write(game, Spelling::Ends));
    Event::Open { seats: game.lineup.0.iter().map(occupant).collect(), setup }
}

/// The match with every seat still open.
pub fn read(setup: &str, seats: usize) -> Result<Match, LinkError> {
    let fields = Fields::of(setup);
    if fields.text("room")? != Some(VERSION) {
        return Err(LinkError::RoomVersion);
    }
    let game = query::read(&fields)?;
    if game.lineup.count() != seats {
        return Err(LinkError::SeatsDiffer { seats, players: game.lineup.count() });
    }
    Ok(Match::new(game.lineup.with_controls(|_| Control::Friend), game.history))
}
