//! What the pages tell each other through the relay, which does not read it.

use std::fmt;

use sternhalma_protocol::Event;
use sternhalma_rules::WrittenMove;

use super::reaction::Reaction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The author's own move.
    Move(WrittenMove),
    /// A move worked out for a seat that a computer plays.
    Computer(WrittenMove),
    /// A move worked out for a person whose time has run out.
    Timeout(WrittenMove),
    /// Asks to go back to before the author's last move.
    Takeback,
    /// Asks for another game, or agrees to one.
    Rematch,
    /// Asks to play on for places, or agrees to it.
    PlayOn,
    /// Asks to stop the clock, or agrees to it.
    Pause,
    /// Starts it again.
    Resume,
    Agree,
    /// Turns an offer down, or withdraws it.
    Decline,
    /// Gives up this chair's game.
    Resign(usize),
    /// The host allows hints, or stops them.
    AllowHints(bool),
    /// The author has been shown one.
    Hint,
    React(Reaction),
}

impl Action {
    pub fn of(event: &Event) -> Option<Self> {
        let Event::Act(body) = event else { return None };
        match body.split_once(' ').unwrap_or((body, "")) {
            ("move", written) => written.parse().ok().map(Self::Move),
            ("computer", written) => written.parse().ok().map(Self::Computer),
            ("timeout", written) => written.parse().ok().map(Self::Timeout),
            ("pause", "") => Some(Self::Pause),
            ("resume", "") => Some(Self::Resume),
            ("react", key) => Reaction::ALL.into_iter().find(|reaction| reaction.key() == key).map(Self::React),
            ("takeback", "") => Some(Self::Takeback),
            ("rematch", "") => Some(Self::Rematch),
            ("play-on", "") => Some(Self::PlayOn),
            ("agree", "") => Some(Self::Agree),
            ("decline", "") => Some(Self::Decline),
            ("hints", "on") => Some(Self::AllowHints(true)),
            ("hints", "off") => Some(Self::AllowHints(false)),
            ("hint", "") => Some(Self::Hint),
            ("resign", chair) => chair.parse().ok().map(Self::Resign),
            _ => None,
        }
    }

    pub const fn is_move(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Computer(_) | Self::Timeout(_))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(written) => write!(f, "move {written}"),
            Self::Computer(written) => write!(f, "computer {written}"),
            Self::Timeout(written) => write!(f, "timeout {written}"),
            Self::Pause => f.write_str("pause"),
            Self::Resume => f.write_str("resume"),
            Self::React(reaction) => write!(f, "react {}", reaction.key()),
            Self::Takeback => f.write_str("takeback"),
            Self::Rematch => f.write_str("rematch"),
            Self::PlayOn => f.write_str("play-on"),
            Self::Agree => f.write_str("agree"),
            Self::Decline => f.write_str("decline"),
            Self::AllowHints(true) => f.write_str("hints on"),
            Self::AllowHints(false) => f.write_str("hints off"),
            Self::Hint => f.write_str("hint"),
            Self::Resign(chair) => write!(f, "resign {chair}"),
        }
    }
}

impl From<Action> for Event {
    fn from(action: Action) -> Self {
        Self::Act(action.to_string())
    }
}
