//! Which way the board faces, and where each player sits round a device that lies flat.

use sternhalma_rules::Seat;

use super::{Colour, Control, Session, Table, Tone};

/// What one player is shown at their own side of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plate {
    /// Whose it is.
    pub colour: Colour,
    /// Their name.
    pub name: String,
    /// Where they sit, in sixths of a circle clockwise from the bottom.
    pub side: u8,
    /// Like "7/10", or the place that they have taken.
    pub score: String,
    /// Whether it is their turn, or their win.
    pub is_current: bool,
    /// What they are told. That may be nothing.
    pub prompt: String,
    /// How it is meant.
    pub tone: Tone,
}

impl Table {
    /// The turning of the view that puts `viewer`, or else the first seat, at the bottom.
    pub(super) fn turning_for(&self, viewer: Option<Seat>) -> u8 {
        self.seating().home(viewer.unwrap_or(Seat::FIRST)).sixths_to_bottom()
    }
}

impl Session {
    /// Whether people share this device, and want it flat between them.
    pub fn is_table_mode(&self) -> bool {
        self.preferences.table_mode && self.room.is_none() && self.table.humans().count() > 1
    }

    /// One for each seat.
    pub fn plates(&self) -> Vec<Plate> {
        let (table, status, winners) = (&self.table, self.status(), self.table.winners());
        let plate = |seat: Seat| {
            let player = table.player(seat);
            let is_current = player.colour == status.colour || table.is_over() && winners.contains(&seat);
            let prompt = match player.control {
                _ if !is_current => "",
                _ if table.is_over() => "Winner!",
                _ if status.tone != Tone::Quiet || status.near_limit || self.is_holding() => &status.detail,
                Control::Computer(_) => "Thinking…",
                _ => "Your turn. Pick a marble.",
            };
            Plate {
                colour: player.colour,
                name: player.name().to_owned(),
                side: (6 + self.turning() - table.turning_for(Some(seat))) % 6,
                score: table.score(seat),
                is_current,
                prompt: prompt.to_owned(),
                tone: if is_current { status.tone } else { Tone::Quiet },
            }
        };
        table.seating().seats().map(plate).collect()
    }

    /// The person here whose turn it is, or was last.
    pub(super) fn person_in_play(&self) -> Option<Seat> {
        let (seating, position) = (self.table.seating(), self.table.position());
        let turn = position.turns_played().saturating_sub(usize::from(self.table.is_over()));
        let mut recent = (0..=turn).rev().take(seating.count()).map(|turn| seating.seat_on_turn(turn));
        recent.find(|&seat| self.table.player(seat).control == Control::Human).or(self.table.humans().next())
    }

    pub(super) fn turning(&self) -> u8 {
        let first = self.table.humans().next();
        self.table.turning_for(if self.preferences.turn_board { self.person_in_play() } else { first })
    }
}
