//! The words above the board: whose turn it is, and what just happened.

use sternhalma_rules::{IllegalMove, Move, Seat, TURNS_EACH};

use super::{
    Colour, Session,
    state::{Computer, Refusal},
    verdict::join_with_and,
};

/// From this turn on, the count is shown against the limit.
const LIMIT_WARNING_TURN: usize = TURNS_EACH - 50;

/// How much attention the detail asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Help that can be ignored.
    Quiet,
    /// A refused move, or a pass.
    Notice,
    /// The computer has stopped, and the player must ask it to try again.
    Failure,
}

/// What the status panel says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// The mover's colour, or the first winner's.
    pub colour: Colour,
    /// Whose turn it is, or who won.
    pub headline: String,
    /// One more sentence, or nothing.
    pub detail: String,
    /// How the detail is meant.
    pub tone: Tone,
    /// "Turn 12", or "Turn 262 of 300".
    pub turn: String,
    /// Whether the turn limit is close.
    pub near_limit: bool,
    /// The computer that is looking for its move.
    pub thinking: Option<Seat>,
}

impl Session {
    /// What to tell the table now.
    pub fn status(&self) -> Status {
        let (table, position) = (&self.table, self.table.position());
        let number = table.turn_number();
        let near_limit = number >= LIMIT_WARNING_TURN;
        let turn = if near_limit { format!("Turn {number} of {TURNS_EACH}") } else { format!("Turn {number}") };
        let thinking = matches!(self.computer, Computer::Thinking(_)).then_some(position.to_move());

        let (colour, headline, (detail, tone)) = match table.verdict() {
            Some(verdict) => (verdict.standings[0].player.colour, verdict.headline, (String::new(), Tone::Quiet)),
            None => (table.player(position.to_move()).colour, self.headline(), self.detail(near_limit)),
        };
        Status { colour, headline, detail, tone, turn, near_limit, thinking }
    }

    fn headline(&self) -> String {
        let mover = self.table.position().to_move();
        let name = self.table.player(mover).name();
        match self.computer {
            Computer::Thinking(_) => format!("{name} is thinking"),
            Computer::Failed(_) => "Computer stopped".to_owned(),
            Computer::Paused if self.human_to_move().is_none() => "Paused".to_owned(),
            _ if self.table.is_lone_human(mover) => "Your turn".to_owned(),
            _ => format!("{name}’s turn"),
        }
    }

    fn detail(&self, near_limit: bool) -> (String, Tone) {
        if let Computer::Failed(cause) = &self.computer {
            return (format!("No move, because {cause}."), Tone::Failure);
        }
        if let Some(notice) = self.refusal.map(|refusal| self.explain(refusal)).or_else(|| self.recent_passes()) {
            return (notice, Tone::Notice);
        }
        let help = match self.human_to_move() {
            _ if near_limit => "At the limit, the most marbles in wins.",
            Some(_) if self.picked.is_some() => "Choose where it lands.",
            Some(_) => "Pick a marble to move.",
            None => "",
        };
        (help.to_owned(), Tone::Quiet)
    }

    /// Passes stay announced for a round, as trails stay drawn.
    fn recent_passes(&self) -> Option<String> {
        let recent = self.table.game.turns().rev().take(self.table.players.len() - 1).rev();
        let passers = recent.filter(|(_, route)| route.to_move() == Move::Pass).map(|(seat, _)| seat);
        let names: Vec<&str> = passers
            .map(|seat| if self.table.is_lone_human(seat) { "You" } else { self.table.player(seat).name() })
            .collect();
        (!names.is_empty()).then(|| format!("{} had no move and passed.", join_with_and(&names)))
    }

    fn explain(&self, refusal: Refusal) -> String {
        let sentence = match refusal {
            Refusal::NotYours(owner) => return format!("That is {} marble.", self.table.possessive(owner)),
            Refusal::ComputersTurn => "It is the computer’s turn.",
            Refusal::HemmedIn => "That marble has nowhere to go yet.",
            Refusal::Illegal(IllegalMove::Occupied(_), _) => "That hole is taken. Nothing is captured.",
            Refusal::Illegal(IllegalMove::StepAndJump, _) => "A turn is a step or jumps, not both.",
            Refusal::Illegal(IllegalMove::SeveralSteps, _) => "A step goes only to the next hole.",
            Refusal::Illegal(IllegalMove::NothingToJump(_), _) => "A jump needs a marble to jump over.",
            Refusal::Illegal(IllegalMove::TwoInARow, _) => "A jump crosses one marble, not two.",
            Refusal::Illegal(_, _) => "No step or chain of jumps leads there.",
        };
        sentence.to_owned()
    }
}
