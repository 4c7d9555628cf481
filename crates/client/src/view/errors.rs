//! What went wrong, in a sentence that names the cause.

use sternhalma_rules::Excerpt;

use super::{message::Message, notation_errors as notation};
use crate::{
    app::Missing,
    formats::{LinkError, query, record::ImportError},
    game::{LongName, MAX_NAME_CHARS, UnknownColour, UnknownControl},
    play::EngineError,
};

/// Why a link does not work.
pub fn link(error: LinkError) -> Message {
    match error {
        LinkError::UnknownPage(name) => Message::LinkUnknownPage { name },
        LinkError::Version(version) => {
            Message::LinkVersion { version, known: query::VERSIONS[query::VERSIONS.len() - 1].to_owned() }
        }
        LinkError::Repeated(field) => Message::LinkRepeated { field },
        LinkError::NoSeats => Message::LinkNoSeats,
        LinkError::Control(UnknownControl(text)) => Message::LinkControl { text },
        LinkError::FriendWithoutRoom => Message::LinkFriendWithoutRoom,
        LinkError::NobodyInRoom => Message::LinkNobodyInRoom,
        LinkError::RoomId(text) => Message::LinkRoomId { text },
        LinkError::SeatKey => Message::LinkSeatKey,
        LinkError::Pace(text) => Message::LinkPace { text },
        LinkError::ClockAgainstPace => Message::LinkClockAgainstPace,
        LinkError::RoomVersion => Message::LinkRoomVersion,
        LinkError::NoRandomness => Message::LinkNoRandomness,
        LinkError::PlayerCount(error) => notation::player_count(&error),
        LinkError::Colour(UnknownColour(text)) => Message::LinkColour { text },
        LinkError::Colours(seats) => Message::LinkColours { seats },
        LinkError::LongName(LongName(name)) => Message::LinkLongName { name, most: MAX_NAME_CHARS },
        LinkError::HouseRule(error) => notation::house_rule(&error),
        LinkError::Setup(error) => notation::setup(error),
        LinkError::MixedSide => Message::MixedSide,
        LinkError::YesOrNo(field, text) => Message::YesOrNo { field: field.to_owned(), text },
        LinkError::NoBlockade => Message::NoBlockade,
        LinkError::Position(error) => Message::LinkPosition { cause: Box::new(notation::position(error)) },
        LinkError::SeatsDiffer { seats, players } => Message::LinkSeatsDiffer { seats, players },
        LinkError::Move(error) => notation::move_list(error),
        LinkError::CutBeforeMoves => Message::LinkCutBeforeMoves,
        LinkError::Cut { moves, .. } => Message::LinkCut { moves },
    }
}

/// That nothing of this kind has this name, and the words and the fragment of a link to what there is.
pub fn missing(kind: Missing, name: Excerpt) -> (Message, Message, &'static str) {
    match kind {
        Missing::Chapter => (Message::NoSuchChapter { name }, Message::TheLesson, "#/learn"),
        Missing::Tip => (Message::NoSuchTip { name }, Message::AllTips, "#/tips"),
        Missing::Puzzle => (Message::NoSuchPuzzle { name }, Message::AllPuzzles, "#/puzzles"),
    }
}

/// Why a text or a file gives no game.
pub fn import(error: ImportError) -> Message {
    match error {
        ImportError::Record(error) => notation::record(error),
        ImportError::Seat(line, cause) => Message::RecordLine { line, cause: Box::new(link(cause)) },
        ImportError::Link(cause) => Message::ImportLink { cause: Box::new(link(cause)) },
        ImportError::SameColour(seat) => Message::ImportSameColour { seat },
        ImportError::MixedSide => Message::MixedSide,
    }
}

pub(super) fn engine(error: EngineError) -> Message {
    match error {
        EngineError::NotStarted => Message::EngineNotStarted,
        EngineError::SlowToLoad => Message::EngineSlowToLoad,
        EngineError::Unreachable => Message::EngineUnreachable,
        EngineError::Silent => Message::EngineSilent,
        EngineError::Crashed => Message::EngineCrashed,
        EngineError::SiteChanged => Message::EngineSiteChanged,
        EngineError::Refused => Message::EngineRefused,
        EngineError::Unreadable(error) => Message::EngineUnreadable { cause: Box::new(notation::written_move(error)) },
        EngineError::Illegal(play, cause) => {
            Message::EngineIllegal { play: play.to_string(), cause: Box::new(notation::illegal_move(cause)) }
        }
        EngineError::Senseless => Message::EngineSenseless,
    }
}
