//! A table as the event that opens a room, and back.

use sternhalma_protocol::{Event, Occupant};

use crate::session::{
    Control, LinkError, Player, Table,
    link::{Fields, Spelling, read_table},
};

/// Covers the acts too. Pages that read one log differently would play different games without noticing.
const VERSION: &str = "1";

pub(super) fn opening(table: &Table) -> Event {
    let occupant = |player: &Player| match player.control {
        Control::Human => Some(Occupant::Person(player.given_name.trim().to_owned())),
        Control::Computer(level) => Some(Occupant::Computer(level.to_string())),
        Control::Friend => None,
    };
    let setup = format!("room={VERSION}&{}", table.query(Spelling::Ends));
    Event::Open { seats: table.players.iter().map(occupant).collect(), setup }
}

/// The table with every seat still open.
pub(super) fn read(setup: &str, seats: usize) -> Result<Table, LinkError> {
    let fields = Fields::of(setup);
    if fields.text("room")? != Some(VERSION) {
        return Err(LinkError::RoomVersion);
    }
    let mut table = read_table(&fields)?;
    if table.players.len() != seats {
        return Err(LinkError::SeatsDiffer { seats, players: table.players.len() });
    }
    table.players.iter_mut().for_each(|player| player.control = Control::Friend);
    Ok(table)
}
