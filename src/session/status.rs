//! The words above the board: whose turn it is, and what just happened.

use sternhalma_rules::{IllegalMove, Move, Seat, TURNS_EACH};

use super::{
    Attendance, Colour, Control, Room, Session, house_rules::rule_broken, picking::Refusal, sentence, state::Computer,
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
    /// A hint that was asked for.
    Hint,
    /// Something that happened in a room, and is nobody's fault.
    News,
}

impl Tone {
    /// Its CSS class.
    pub const fn key(self) -> &'static str {
        ["quiet", "notice", "failure", "hinted", "news"][self as usize]
    }
}

/// What the status panel says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// The mover's colour, or the first winner's.
    pub colour: Colour,
    /// The name that the headline starts with, if any. It stands apart so that it can be shortened alone.
    pub name: String,
    /// Whose turn it is, or who won.
    pub headline: &'static str,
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
        let thinking = self.is_thinking().then_some(position.to_move());

        let winners = if table.is_over() { table.winners() } else { Vec::new() };
        let seat = winners.first().copied().unwrap_or(position.to_move());
        let (name, headline) = self.headline(seat, winners.len());
        let (detail, tone) = self.detail(near_limit);
        let colour = table.player(seat).colour;
        Status { colour, name: name.to_owned(), headline, detail, tone, turn, near_limit, thinking }
    }

    /// What the tab's title should call out, if others elsewhere are waiting for this device.
    pub fn summons(&self) -> Option<&'static str> {
        let room = self.room().filter(|room| room.interruption().is_none())?;
        room.is_asked().then_some("Your answer").or(self.human_to_move().map(|_| "Your turn"))
    }

    /// Who is behind `seat`, in a room or not.
    pub fn attendance(&self, seat: Seat) -> Attendance {
        match (&self.room, self.table.player(seat).control) {
            (Some(room), _) => room.attendance(seat),
            (None, Control::Computer(level)) => Attendance::Computer(level),
            (None, _) if self.table.is_lone_human(seat) => Attendance::You,
            (None, _) => Attendance::Person,
        }
    }

    fn is_thinking(&self) -> bool {
        match self.computer {
            Computer::Thinking(_) => true,
            Computer::Idle => self.room().and_then(Room::due_computer).is_some(),
            Computer::Paused | Computer::Failed(_) => false,
        }
    }

    fn headline(&self, seat: Seat, winners: usize) -> (&str, &'static str) {
        let (name, is_you) = (self.table.player(seat).name(), self.table.is_lone_human(seat));
        match (winners, &self.computer) {
            (2.., _) => ("", "A shared win"),
            (1, _) if is_you => ("", "You win!"),
            (1, _) => (name, " wins"),
            (0, _) if self.is_thinking() => (name, " is thinking"),
            (0, Computer::Failed(_)) => ("", "Computer stopped"),
            (0, Computer::Paused) => ("", "Paused"),
            (0, _) => match self.attendance(seat) {
                Attendance::You => ("", "Your turn"),
                Attendance::Open => ("", "Waiting for a player"),
                Attendance::Away => (name, " is away"),
                _ => (name, "’s turn"),
            },
        }
    }

    fn detail(&self, near_limit: bool) -> (String, Tone) {
        if let Computer::Failed(cause) = &self.computer {
            return (sentence(cause), Tone::Failure);
        }
        let notice = |words: String| (words, Tone::Notice);
        let passing = || Some(self.explain(&self.unfit_landing()?) + " Hop on or back.");
        let refusal = self.refusal.as_ref().map(|refusal| self.explain(refusal)).or_else(passing).map(notice);
        let news = || self.table.recent_finish().or_else(|| self.recent_passes()).filter(|_| !self.table.is_over());
        let unsaved = || self.storage_fault().map(|fault| fault.sentence().to_owned());
        let own_notice = || {
            news().or_else(unsaved).or_else(|| self.table.sealed_reminder().filter(|_| !self.is_holding())).map(notice)
        };
        // What a room says quietly can wait for all of those.
        let remark = self.room().and_then(Room::remark);
        let urgent = || remark.clone().filter(|(_, tone)| *tone != Tone::Quiet);
        if let Some(detail) =
            refusal.or_else(|| self.hint_words()).or_else(urgent).or_else(own_notice).or(remark.clone())
        {
            return detail;
        }
        let help = match self.human_to_move() {
            _ if self.table.is_over() => "",
            _ if near_limit && self.table.is_for_places() => "At the limit, marbles in decide the places.",
            _ if near_limit => "At the limit, the most marbles in wins.",
            Some(_) if self.is_confirming() => "Confirm it, or hop on.",
            Some(_) if self.is_holding() => "Choose where it lands.",
            Some(_) => "Pick a marble to move.",
            None => "",
        };
        (help.to_owned(), Tone::Quiet)
    }

    /// Passes stay announced for a round, as trails stay drawn.
    pub(super) fn recent_passes(&self) -> Option<String> {
        let passes = self.table.last_round().filter(|(_, route)| route.to_move() == Move::Pass);
        let seats: Vec<Seat> = passes.map(|(seat, _)| seat).collect();
        (!seats.is_empty()).then(|| format!("{} had no move and passed.", self.table.roll_call(&seats)))
    }

    fn explain(&self, refusal: &Refusal) -> String {
        let words = match *refusal {
            Refusal::NotYours(owner) => return format!("That is {} marble.", self.table.possessive(owner)),
            Refusal::Mistyped(ref cause) => return sentence(&cause.to_string()),
            Refusal::TypedIllegal(cause) => {
                return rule_broken(cause).map_or_else(|| sentence(&cause.to_string()), str::to_owned);
            }
            Refusal::OthersTurn if self.room.is_none() => "It is the computer’s turn.",
            Refusal::OthersTurn if self.table.humans().next().is_none() => "You are watching, and cannot move.",
            Refusal::OthersTurn if self.settled_position() != self.table.position() => {
                "The last move is still on its way."
            }
            Refusal::OthersTurn => "It is not your turn.",
            Refusal::HemmedIn => "That marble has nowhere to go yet.",
            Refusal::Illegal(IllegalMove::Occupied(_), _) => "That hole is taken. Nothing is captured.",
            Refusal::Illegal(IllegalMove::StepAndJump, _) => "A turn is a step or jumps, not both.",
            Refusal::Illegal(IllegalMove::SeveralSteps, _) => "A step goes only to the next hole.",
            Refusal::Illegal(IllegalMove::NothingToJump(_), _) => "A jump needs a marble to jump over.",
            Refusal::Illegal(IllegalMove::TwoInARow, _) => "A jump crosses one marble, not two.",
            Refusal::Illegal(cause, _) => rule_broken(cause).unwrap_or("No step or chain of jumps leads there."),
        };
        words.to_owned()
    }
}
