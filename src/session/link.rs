//! The URL fragment: which page it names, and the `#/game` link that holds a whole game.

use std::{borrow::Cow, fmt::Write, str::FromStr};

use sternhalma_protocol::RoomId;
use sternhalma_rules::{
    Excerpt, Game, MoveListError, ParseHouseRuleError, ParsePositionError, PlayerCountError, Players, Position, Route,
    Stakes,
};

use super::{Colour, Control, MAX_NAME_CHARS, Player, Table};

const VERSION: &str = "1";

/// What a URL fragment opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    /// The settings for a new game.
    Home,
    /// How to play.
    Rules,
    /// The games that this device keeps.
    Games,
    /// A game on this device.
    Game(Box<Table>),
    /// A room that is to be opened for this game.
    NewRoom(Box<Table>),
    /// A room.
    Room(RoomId),
    /// Something to learn from.
    Study(Topic),
    /// Nothing, for this reason.
    Broken(LinkError),
}

/// A page that teaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The lesson for beginners, from the chapter with this number, or the first.
    Lesson(String),
    /// The tip with this name, or the first.
    Tips(String),
    /// The puzzle with this name, or their list.
    Puzzles(String),
    /// The review of this game.
    Review(Box<Table>),
}

/// What is wrong with a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its case")]
pub enum LinkError {
    #[error("there is no page called \"{0}\"")]
    UnknownPage(Excerpt),
    #[error("it is in version {0} of the link format, and this page reads version {VERSION}")]
    Version(Excerpt),
    #[error("it gives \"{0}\" more than once")]
    Repeated(String),
    #[error("it does not say who plays: add seats, like seats=human,hard")]
    NoSeats,
    #[error("\"{0}\" is not a kind of seat: choose human, easy, medium or hard, or in a room friend")]
    Seat(Excerpt),
    #[error("a friend’s seat needs a room: begin the link with #/room/new")]
    FriendWithoutRoom,
    #[error("a room needs a seat for a person: make one human or friend")]
    NobodyInRoom,
    #[error("\"{0}\" is not a room: its id is 32 digits and letters, so the link may have been cut short")]
    RoomId(Excerpt),
    #[error("this room was opened by a newer version of the game")]
    RoomVersion,
    #[error("this browser gives no random numbers, which a room needs")]
    NoChance,
    #[error(transparent)]
    PlayerCount(#[from] PlayerCountError),
    #[error("\"{0}\" is not a colour: choose red, blue, yellow, green, purple or white")]
    Colour(Excerpt),
    #[error("it must give each of the {0} seats a colour of its own")]
    Colours(usize),
    #[error("the name \"{0}\" is longer than {MAX_NAME_CHARS} characters")]
    LongName(Excerpt),
    #[error(transparent)]
    HouseRule(#[from] ParseHouseRuleError),
    #[error("\"places\" takes yes or no, not \"{0}\"")]
    Places(Excerpt),
    #[error("the position cannot be read: {0}")]
    Position(#[from] ParsePositionError),
    #[error("it has {seats} seats, but its position has {players} players")]
    SeatsDiffer { seats: usize, players: usize },
    #[error(transparent)]
    Move(#[from] MoveListError),
}

impl Page {
    /// Reads a fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self::read(path.trim_matches(['#', '/']), query).unwrap_or_else(Self::Broken)
    }

    fn read(path: &str, query: &str) -> Result<Self, LinkError> {
        let table = || read_table(&Fields::of(query)).map(Box::new);
        match path.split_once('/').unwrap_or((path, "")) {
            ("", "") => Ok(Self::Home),
            ("rules", "") => Ok(Self::Rules),
            ("games", "") => Ok(Self::Games),
            ("learn", name) => Ok(Self::Study(Topic::Lesson(name.to_owned()))),
            ("tips", name) => Ok(Self::Study(Topic::Tips(name.to_owned()))),
            ("puzzles", name) => Ok(Self::Study(Topic::Puzzles(name.to_owned()))),
            ("review", "") => Ok(Self::Study(Topic::Review(table()?))),
            ("game", "") => match table()? {
                table if table.has(Control::Friend) => Err(LinkError::FriendWithoutRoom),
                table => Ok(Self::Game(table)),
            },
            ("room", "new") => match table()? {
                table if table.has(Control::Human) || table.has(Control::Friend) => Ok(Self::NewRoom(table)),
                _ => Err(LinkError::NobodyInRoom),
            },
            // A link at the end of a sentence often takes the full stop with it.
            ("room", id) if !id.is_empty() => id
                .trim_end_matches(|c: char| c.is_ascii_punctuation())
                .parse()
                .map(Self::Room)
                .map_err(|_| LinkError::RoomId(Excerpt::of(id))),
            _ => Err(LinkError::UnknownPage(Excerpt::of(path))),
        }
    }
}

/// How much of each move a link holds.
#[derive(Clone, Copy)]
pub(super) enum Spelling {
    Route,
    /// Short enough for the longest game to fit a room's set-up.
    Ends,
}

pub(super) struct Fields<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Fields<'a> {
    pub fn of(query: &'a str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).collect())
    }

    /// A field that is empty counts as left out.
    pub fn text(&self, key: &str) -> Result<Option<&str>, LinkError> {
        let mut values = self.0.iter().filter(|(name, _)| name == key).map(|(_, value)| value.trim());
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(LinkError::Repeated(key.to_owned())),
            (value, None) => Ok(value.filter(|value| !value.is_empty())),
        }
    }

    fn list(&self, key: &str) -> Result<impl Iterator<Item = &str>, LinkError> {
        Ok(self.text(key)?.unwrap_or_default().split_terminator(',').map(str::trim))
    }

    fn parsed<T: FromStr<Err = LinkError>>(&self, key: &str) -> Result<Vec<T>, LinkError> {
        self.list(key)?.map(str::parse).collect()
    }
}

pub(super) fn read_table(fields: &Fields) -> Result<Table, LinkError> {
    if let Some(version) = fields.text("v")?.filter(|&version| version != VERSION) {
        return Err(LinkError::Version(Excerpt::of(version)));
    }
    let rules = fields.text("rules")?.unwrap_or_default().parse()?;
    let stakes = match fields.text("places")? {
        Some("yes") => Stakes::Places,
        Some("no") | None => Stakes::Win,
        Some(other) => return Err(LinkError::Places(Excerpt::of(other))),
    };
    let controls: Vec<Control> = fields.parsed("seats")?;
    if controls.is_empty() {
        return Err(LinkError::NoSeats);
    }
    let seating = Players::try_from(controls.len())?;
    let start = fields.text("position")?.map_or(Ok(Position::start(seating)), str::parse)?;
    if start.players() != seating {
        return Err(LinkError::SeatsDiffer { seats: seating.count(), players: start.players().count() });
    }
    let players = read_players(fields, &controls)?;
    Ok(Table::new(players, Game::replay_for(stakes, start.with_rules(rules), fields.list("moves")?)?))
}

fn read_players(fields: &Fields, controls: &[Control]) -> Result<Vec<Player>, LinkError> {
    let mut colours: Vec<Colour> = fields.parsed("colours")?;
    if colours.is_empty() {
        colours = Colour::ALL[..controls.len()].to_vec();
    }
    let distinct = Colour::ALL.iter().filter(|colour| colours.contains(colour)).count();
    if colours.len() != controls.len() || distinct != controls.len() {
        return Err(LinkError::Colours(controls.len()));
    }

    let seats = (1..).zip(controls).zip(colours);
    seats
        .map(|((number, &control), colour)| {
            let given_name = checked_name(fields.text(&format!("name{number}"))?.unwrap_or_default())?;
            Ok(Player { given_name, colour, control })
        })
        .collect()
}

pub(super) fn checked_name(name: &str) -> Result<String, LinkError> {
    if name.chars().count() > MAX_NAME_CHARS {
        Err(LinkError::LongName(Excerpt::of(name)))
    } else {
        Ok(name.to_owned())
    }
}

impl Table {
    /// The fragment that opens this game as it stands, leaving out whatever is the default.
    pub fn link(&self) -> String {
        format!("#/game?{}", self.query(Spelling::Route))
    }

    /// The fragment that opens its review. Unlike a game's, it may hold friends' seats.
    pub fn review_link(&self) -> String {
        format!("#/review?{}", self.query(Spelling::Route))
    }

    /// The same, if there is a move to look at. In a room, a review of the game in play would be a hint by another door.
    pub fn fair_review_link(&self, is_in_room: bool) -> Option<String> {
        (self.game.turns().len() > 0 && (self.is_over() || !is_in_room)).then(|| self.review_link())
    }

    pub(super) fn query(&self, spelling: Spelling) -> String {
        let mut link = String::new();
        let mut add = |key: &str, values: Vec<String>| {
            if !values.is_empty() {
                let separator = if link.is_empty() { "" } else { "&" };
                let _ = write!(link, "{separator}{key}={}", values.join(","));
            }
        };

        add("seats", self.players.iter().map(|player| player.control.to_string()).collect());
        if self.players.iter().zip(Colour::ALL).any(|(player, default)| player.colour != default) {
            add("colours", self.players.iter().map(|player| player.colour.key().to_owned()).collect());
        }
        for (seat, player) in self.seated().filter(|(_, player)| !player.given_name.trim().is_empty()) {
            let encoded = form_urlencoded::byte_serialize(player.name().as_bytes()).collect();
            add(&format!("name{seat}"), vec![encoded]);
        }
        add("rules", self.position().rules().iter().map(|rule| rule.to_string()).collect());
        if self.is_for_places() {
            add("places", vec!["yes".to_owned()]);
        }
        if !self.game.start().is_start() {
            add("position", vec![self.game.start().to_string().replace(' ', "%20")]);
        }
        let spell = |route: &Route| match spelling {
            Spelling::Route => route.to_string(),
            Spelling::Ends => route.to_move().to_string(),
        };
        add("moves", self.game.turns().map(|(_, route)| spell(route)).collect());
        link
    }
}
