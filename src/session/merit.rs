//! One true sentence about a move, worked out from the position.

use sternhalma_rules::{Move, Position, Seat};

use super::{Table, grammar::counted};

/// A move of this many rows takes two jumps at least.
const LADDER: i8 = 4;

impl Table {
    /// The most telling thing that the mover's legal move `play` does.
    pub fn merit(&self, play: Move) -> String {
        let (before, me) = (self.position(), self.position().to_move());
        let (Move::Marble { from, to }, Ok(after)) = (play, before.after(&play.into())) else { return String::new() };
        let (rows, target) = (before.rows_gained(play), self.seating().target(me));
        let in_rows = |rows: i8| counted(rows.unsigned_abs().into(), "row");
        let rivals = || self.racing().filter(|&seat| seat != me && after.outcome().is_none());

        if after.outcome().is_some_and(|outcome| outcome.is_winner(me)) {
            return if self.is_for_places() { "Finishes your race." } else { "Wins the game." }.to_owned();
        }
        if let Some(seat) = rivals().find(|&seat| can_finish(before, seat) && !can_finish(&after, seat)) {
            return format!("Stops {} finishing move.", self.possessive(seat));
        }
        let is_cut =
            |&seat: &Seat| reach(before, seat) >= LADDER && reach(&after, seat) <= reach(before, seat) - LADDER;
        let is_last = before
            .marbles(me)
            .iter()
            .all(|other| other == from || before.rows_gained(Move::Marble { from, to: other }) > 0);
        match rivals().find(is_cut) {
            _ if rows >= LADDER + 2 => format!("Gains {}.", in_rows(rows)),
            Some(seat) => format!("Breaks {} ladder.", self.possessive(seat)),
            _ if is_last && rows > 0 => "Brings up your last marble.".to_owned(),
            _ if target.holes().contains(to) && !target.holes().contains(from) => "Brings a marble in.".to_owned(),
            _ if rows < LADDER && reach(&after, me) > reach(before, me).max(LADDER - 1) => {
                format!("Sets up a move of {}.", in_rows(reach(&after, me)))
            }
            _ if rows > 0 => format!("Gains {}.", in_rows(rows)),
            _ if target.holes().contains(from) && !target.holes().contains(to) => {
                "Opens a hole in your target.".to_owned()
            }
            _ if rows == 0 => "Moves a marble across.".to_owned(),
            _ => format!("Gives up {}.", in_rows(rows)),
        }
    }
}

fn reach(position: &Position, seat: Seat) -> i8 {
    position.on_turn_of(seat).longest_advance()
}

fn can_finish(position: &Position, seat: Seat) -> bool {
    let position = position.on_turn_of(seat);
    let finishes = |play: Move| position.after(&play.into()).ok()?.outcome().filter(|outcome| outcome.is_winner(seat));
    position.legal_moves().into_iter().find_map(finishes).is_some()
}
