//! Whose move it is in a room, and which page supplies it.

use sternhalma_ai::Level;
use sternhalma_rules::{Seat, WrittenMove};

use super::{Room, act::Act, record::Record};
use crate::session::Table;

/// How long each connected player leaves a computer's move to those in lower chairs.
const HEAD_START_MS: u32 = 3_000;

impl Room {
    pub(in crate::session) fn can_take_back(&self) -> bool {
        let can = |record: &Record| record.offer.is_none() && record.before_last_move(record.you).is_some();
        self.record().is_some_and(can) && self.replica.is_live() && self.drafts().is_empty()
    }

    pub(in crate::session) fn may_move(&self, seat: Seat) -> bool {
        let is_resigning = self.drafts().iter().any(|draft| matches!(Act::of(&draft.event), Some(Act::Resign(_))));
        self.record().is_some_and(|record| record.plays(record.you, seat))
            && self.pending_move().is_none()
            && !is_resigning
    }

    /// The computer whose move this page should supply, and how long to leave it to the others first.
    pub(in crate::session) fn computer_turn(&self) -> Option<(Level, u32)> {
        let (record, level) = self.record().zip(self.due_computer())?;
        let mut present = Vec::new();
        for holder in self.presence.seats.iter().filter_map(|&chair| record.seats.places().get(chair)?.holder()) {
            if !present.contains(&holder) {
                present.push(holder);
            }
        }
        let rank = present.iter().position(|&holder| holder == record.you)?;
        let is_free = self.drafts().is_empty() && self.refusal.is_none();
        is_free.then_some((level, rank as u32 * HEAD_START_MS))
    }

    /// The game to show: a person's own move is on the board before the relay confirms it.
    pub(in crate::session) fn table(&self) -> Option<Table> {
        let record = self.record()?;
        let mut table = record.table.clone();
        if let Some((at, Act::Move(written))) = self.pending_move()
            && record.moved_at <= at
            && table.game.play(&written).is_ok()
        {
            table.pass_while_blocked();
        }
        Some(table)
    }

    /// Whether the host has allowed hints.
    pub fn allows_hints(&self) -> bool {
        self.record().is_some_and(|record| record.allows_hints)
    }

    /// The same, counting the host's own change that the relay has yet to confirm.
    pub fn will_allow_hints(&self) -> bool {
        let wished = self.drafts().iter().rev().find_map(|draft| match Act::of(&draft.event) {
            Some(Act::AllowHints(is_allowed)) => Some(is_allowed),
            _ => None,
        });
        wished.unwrap_or_else(|| self.allows_hints())
    }

    /// The first hint marks the game, for everyone.
    pub(in crate::session) fn own_up_to_hint(&mut self) {
        if self.record().is_some_and(|record| record.allows(&Act::Hint)) {
            self.propose(Act::Hint.into());
        }
    }

    pub(in crate::session) fn offer_move(&mut self, written: WrittenMove) {
        self.notice = None;
        self.propose(Act::Move(written).into());
    }

    pub(in crate::session) fn offer_computer_move(&mut self, written: WrittenMove) {
        self.propose(Act::Computer(written).into());
    }

    /// The computer that is due to move, whichever page supplies the move.
    pub(in crate::session) fn due_computer(&self) -> Option<Level> {
        let record = self.record().filter(|record| !record.table.is_over() && record.offer.is_none())?;
        record.computer_for(record.table.position().to_move()).filter(|_| self.replica.is_live())
    }

    pub(super) fn pending_move(&self) -> Option<(usize, Act)> {
        self.drafts().iter().find_map(|draft| Some((draft.at, Act::of(&draft.event).filter(Act::is_move)?)))
    }
}
