//! Who is there.

use sternhalma_ai::Strength;
use sternhalma_protocol::Place;
use sternhalma_rules::Seat;

use super::client::Room;
use crate::game::Control;

/// Who is behind a seat just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attendance {
    /// Nobody yet.
    Open,
    /// The engine.
    Computer(Strength),
    /// The only person at this device.
    You,
    /// One of several people at this device, outside a room.
    Person,
    /// The same in a room.
    Here,
    /// A person elsewhere, who is connected.
    Online,
    /// One who is not.
    Away,
    /// One who is away, while a computer plays for them.
    Lent,
    /// One who has given up, while the rest play on.
    Resigned,
    /// This page is not connected, and cannot tell.
    Unknown,
}

impl Room {
    pub(crate) fn attendance(&self, seat: Seat) -> Attendance {
        let Some(state) = self.state() else { return Attendance::Unknown };
        match (state.game.lineup[seat].control, state.place(seat)) {
            (Control::Computer(level), _) => Attendance::Computer(level),
            (_, Place::Open) => Attendance::Open,
            (_, Place::Lent(_)) => Attendance::Lent,
            _ if state.game.resigned.contains(&seat) && !state.game.is_over() => Attendance::Resigned,
            (Control::Human, _) if state.game.lineup.is_lone_human(seat) => Attendance::You,
            (Control::Human, _) => Attendance::Here,
            _ if !self.is_connected() => Attendance::Unknown,
            _ if self.presence.seats.contains(&state.game.chair_of(seat)) => Attendance::Online,
            _ => Attendance::Away,
        }
    }

    /// Whether this page only watches, and no player's page is connected. Then not even a computer moves.
    pub(crate) fn is_deserted(&self) -> bool {
        let is_watching = self.state().is_some_and(|state| !state.is_seated());
        is_watching && self.is_connected() && self.presence.seats.is_empty()
    }

    /// Whether something may happen at any moment, as it will not once all the other people are away.
    pub(crate) fn is_live(&self) -> bool {
        let Some(game) = self.confirmed().filter(|_| !self.is_deserted() && !self.is_idle) else { return false };
        if self.pace().is_slow() {
            return false;
        }
        let has = |wanted: &[Attendance]| game.seats().any(|seat| wanted.contains(&self.attendance(seat)));
        has(&[Attendance::Online, Attendance::Open]) || !has(&[Attendance::Away, Attendance::Lent])
    }
}
