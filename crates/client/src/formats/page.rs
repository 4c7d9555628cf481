use percent_encoding::percent_decode_str;
use sternhalma_protocol::{RoomId, Secret};
use sternhalma_rules::Excerpt;

use super::{
    bookmark::Bookmark,
    doors::Door,
    link,
    link_error::LinkError,
    pace::Pace,
    pasted::without_tail,
    query::{self, Fields},
};
use crate::game::{Control, Match};

/// What a URL fragment opens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Page {
    /// The first screen.
    Home,
    /// The choices for a new game.
    Setup(Door),
    /// How to play.
    Rules,
    /// The games that this device keeps.
    Games,
    /// A game on this device.
    Game(Box<Match>),
    /// A room that is to be opened for this game.
    NewRoom(Box<Match>, Pace),
    /// A room.
    Room(RoomId),
    /// A room, in the seat that this key opens.
    Seat(RoomId, Secret),
    /// The room whose code this is meant to be, or else the question for one.
    Join(String),
    /// The lesson for beginners, from the chapter with this number, or the first.
    Lesson(String),
    /// The tip with this name, or the first.
    Tips(String),
    /// The puzzle with this name, or their list.
    Puzzles(String),
    /// The review of this game.
    Review(Box<Match>, Bookmark),
    /// The ladder.
    Ladder,
    /// The analysis board, with this game as its main line.
    Analysis(Box<Match>, Bookmark),
    /// Nothing, for this reason.
    Broken(LinkError),
}

impl Page {
    /// Reads a fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        // What follows an ampersand in a path is a tracker's.
        let path = path.split_once('&').map_or(path, |(own, _)| own);
        let path = percent_decode_str(path).decode_utf8_lossy();
        Self::read(without_tail(&path).trim_matches(['#', '/']), query).unwrap_or_else(Self::Broken)
    }

    fn read(path: &str, query: &str) -> Result<Self, LinkError> {
        let game = || read_whole(path, &Fields::of(query)).map(Box::new);
        let bookmarked = |fields: &Fields, page: fn(Box<Match>, Bookmark) -> Self| {
            let game = read_whole(path, fields)?;
            let bookmark = Bookmark::read(fields, &game.history)?;
            Ok(page(Box::new(game), bookmark))
        };
        let unknown = || LinkError::UnknownPage(Excerpt::of(path));
        match path.split_once('/').unwrap_or((path, "")) {
            ("", "") => Ok(Self::Home),
            ("new", key) => Door::ALL.into_iter().find(|door| door.key() == key).map(Self::Setup).ok_or_else(unknown),
            ("rules", "") => Ok(Self::Rules),
            ("games", "") => Ok(Self::Games),
            ("learn", name) => Ok(Self::Lesson(name.to_owned())),
            ("tips", name) => Ok(Self::Tips(name.to_owned())),
            ("puzzles", name) => Ok(Self::Puzzles(name.to_owned())),
            ("review", "") => bookmarked(&Fields::of(query), Self::Review),
            ("ladder", "") => Ok(Self::Ladder),
            ("analysis", "") => bookmarked(&Fields::of(query).with_people_seated()?, Self::Analysis),
            ("game", "") => match game()? {
                game if game.lineup.has(Control::Friend) => Err(LinkError::FriendWithoutRoom),
                game => Ok(Self::Game(game)),
            },
            ("room", "new") => match game()? {
                game if game.lineup.has(Control::Human) || game.lineup.has(Control::Friend) => {
                    Ok(Self::NewRoom(game, Pace::read(&Fields::of(query))?))
                }
                _ => Err(LinkError::NobodyInRoom),
            },
            ("room", id) if !id.is_empty() => {
                id.parse().map(Self::Room).map_err(|_| LinkError::RoomId(Excerpt::of(id)))
            }
            ("seat", ids) => {
                let seat = ids.split_once('/').and_then(|(room, key)| room.parse().ok().zip(key.parse().ok()));
                seat.map(|(room, key)| Self::Seat(room, key)).ok_or(LinkError::SeatKey)
            }
            ("join", code) => Ok(Self::Join(code.to_owned())),
            _ => Err(unknown()),
        }
    }
}

/// Refuses a link that is shorter than it says.
fn read_whole(path: &str, fields: &Fields) -> Result<Match, LinkError> {
    let length = fields.text("length")?.and_then(|length| length.parse().ok());
    if length.is_none_or(|length: usize| fields.length() >= length) {
        return query::read(fields);
    }
    let moves = fields.list("moves")?;
    let Some((_, all_but_last)) = moves.split_last() else { return Err(LinkError::CutBeforeMoves) };
    let game = query::read(fields).or_else(|_| query::read_with(fields, all_but_last))?;
    match game.history.turns().len() {
        0 => Err(LinkError::CutBeforeMoves),
        moves => Err(LinkError::Cut { moves, remainder: link::to_page(path, &game) }),
    }
}
