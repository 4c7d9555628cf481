//! Hard's move, shown to a person who asks for it.

use sternhalma_ai::Level;
use sternhalma_rules::Route;

use super::{Command, Room, Session, Tone, sentence};

/// It lasts for the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    Asked(u32),
    Shown(Route),
    Failed(String),
}

impl Session {
    /// Whether hints are to be had in this game at all.
    pub fn has_hints(&self) -> bool {
        self.table.humans().next().is_some() && self.room().is_none_or(Room::allows_hints)
    }

    /// Whether one can be asked for now.
    pub fn can_hint(&self) -> bool {
        self.has_hints() && self.human_to_move().is_some()
    }

    pub(super) fn ask_for_hint(&mut self) -> Option<Command> {
        // A marble in hand would hide the hint, or its words.
        self.path.clear();
        self.refusal = None;
        if !self.can_hint() || matches!(self.hint, Some(Hint::Asked(_) | Hint::Shown(_))) {
            return None;
        }
        let (id, position) = (self.next_question(), Box::new(*self.table.position()));
        self.hint = Some(Hint::Asked(id));
        Some(Command::Think { id, position, level: Level::Hard, after_hops: 0, delay_ms: 0 })
    }

    pub(super) fn take_hint(&mut self, reply: Result<String, String>) {
        let route = |text: String| self.table.position().route(&text.parse().ok()?).ok();
        let route = reply.and_then(|text| route(text).ok_or_else(|| "its answer is no legal move".to_owned()));
        if route.is_ok() && self.can_hint() {
            self.table.aids.hints = true;
            self.room.iter_mut().for_each(Room::own_up_to_hint);
        }
        self.hint = self.can_hint().then(|| route.map_or_else(Hint::Failed, Hint::Shown));
    }

    pub(super) fn hint_words(&self) -> Option<(String, Tone)> {
        Some(match self.hint.as_ref()? {
            Hint::Asked(_) => ("Looking for a good move…".to_owned(), Tone::Quiet),
            Hint::Shown(route) => {
                (format!("Try {}. {}", route.to_move(), self.table.merit(route.to_move())), Tone::Hint)
            }
            Hint::Failed(cause) => (sentence(&format!("no hint: {cause}")), Tone::Notice),
        })
    }
}
