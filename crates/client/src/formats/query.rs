//! A match as the fields of a query, which links, saves and rooms share.

use std::{borrow::Cow, str::FromStr};

use sternhalma_rules::{Excerpt, Game, Marbles, Players, Position, Route, Stakes};

use super::{
    link_error::LinkError,
    pasted::{without_closing_bracket, without_tail, without_tracker},
};
use crate::game::{Colour, Control, Lineup, Match, Player};

/// A link is read by its fields, whichever of these it names.
pub const VERSIONS: [&str; 2] = ["1", "2"];

/// How much of each move is written.
#[derive(Clone, Copy)]
pub enum Spelling {
    Route,
    /// Short enough for the longest game to fit a room's set-up.
    Ends,
}

pub struct Fields<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Fields<'a> {
    pub fn of(query: &'a str) -> Self {
        let query = match query.rsplit_once('&') {
            Some((_, last)) if last.starts_with("name") => {
                &query[..query.len() - last.len() + without_closing_bracket(without_tracker(last)).len()]
            }
            _ => query,
        };
        Self(form_urlencoded::parse(query.as_bytes()).collect())
    }

    /// With a person in each seat of the position, or in two, unless the fields say who plays.
    pub fn with_people_seated(mut self) -> Result<Self, LinkError> {
        if self.text("seats")?.is_none() {
            let position: Option<Position> = self.parsed("position", LinkError::Position)?;
            let seats = vec!["human"; position.map_or(2, |position| position.players().count())];
            self.0.retain(|(name, _)| name != "seats");
            self.0.push(("seats".into(), seats.join(",").into()));
        }
        Ok(self)
    }

    /// A field that is empty counts as left out.
    pub fn text(&self, key: &str) -> Result<Option<&str>, LinkError> {
        // A link that has been through HTML can have "&amp;" between its fields.
        let fields = self.0.iter().filter(|(name, _)| name.trim_start_matches("amp;") == key);
        let mut values =
            fields.map(|(_, value)| if key.starts_with("name") { value } else { without_tail(value) }.trim());
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(LinkError::Repeated(key.to_owned())),
            (value, None) => Ok(value.filter(|value| !value.is_empty())),
        }
    }

    pub fn list(&self, key: &str) -> Result<Vec<&str>, LinkError> {
        Ok(self.text(key)?.unwrap_or_default().split_terminator(',').map(str::trim).collect())
    }

    fn parsed<T: FromStr>(&self, key: &str, fault: fn(T::Err) -> LinkError) -> Result<Option<T>, LinkError> {
        self.text(key)?.map(str::parse).transpose().map_err(fault)
    }

    fn is_yes(&self, key: &'static str) -> Result<Option<bool>, LinkError> {
        match self.text(key)? {
            None => Ok(None),
            Some(answer @ ("yes" | "no")) => Ok(Some(answer == "yes")),
            Some(other) => Err(LinkError::YesOrNo(key, Excerpt::of(other))),
        }
    }

    /// The characters in the position and the moves.
    pub fn length(&self) -> usize {
        ["position", "moves"].iter().filter_map(|key| self.text(key).ok()?).map(|text| text.chars().count()).sum()
    }
}

pub fn read(fields: &Fields) -> Result<Match, LinkError> {
    let mut game = read_with(fields, &fields.list("moves")?)?;
    if fields.is_yes("ended")? == Some(true) && !game.history.end_at_blockade() {
        return Err(LinkError::NoBlockade);
    }
    Ok(game)
}

/// With `moves` in place of the field's own.
pub fn read_with(fields: &Fields, moves: &[&str]) -> Result<Match, LinkError> {
    if let Some(version) = fields.text("v")?.filter(|version| !VERSIONS.contains(version)) {
        return Err(LinkError::Version(Excerpt::of(version)));
    }
    let rules = fields.text("rules")?.unwrap_or_default().parse().map_err(LinkError::HouseRule)?;
    let stakes = if fields.is_yes("places")? == Some(true) { Stakes::Places } else { Stakes::Win };
    let controls = fields.list("seats")?.into_iter().map(str::parse);
    let controls: Vec<Control> = controls.collect::<Result<_, _>>().map_err(LinkError::Control)?;
    if controls.is_empty() {
        return Err(LinkError::NoSeats);
    }
    let players = Players::try_from(controls.len()).map_err(LinkError::PlayerCount)?;
    let position: Option<Position> = fields.parsed("position", LinkError::Position)?;
    let (marbles, sides) = (fields.parsed("marbles", LinkError::Setup)?, fields.parsed("sides", LinkError::Setup)?);
    let start = Position::from_fields(players, position, marbles, sides, rules).map_err(LinkError::Setup)?;
    let mut lineup = read_lineup(fields, &controls)?;
    if fields.is_yes("partners")? == Some(false) {
        lineup = lineup.shared_by(start.setup().side_count());
        if lineup.iter().any(|(seat, player)| player.control != controls[seat.index()]) {
            return Err(LinkError::MixedSide);
        }
    }
    Ok(Match::new(lineup, Game::replay_for(stakes, start, moves).map_err(LinkError::Move)?))
}

fn read_lineup(fields: &Fields, controls: &[Control]) -> Result<Lineup, LinkError> {
    let colours = fields.list("colours")?.into_iter().map(str::parse);
    let mut colours: Vec<Colour> = colours.collect::<Result<_, _>>().map_err(LinkError::Colour)?;
    if colours.is_empty() {
        colours = Colour::ALL[..controls.len()].to_vec();
    }
    let distinct = Colour::ALL.iter().filter(|colour| colours.contains(colour)).count();
    if colours.len() != controls.len() || distinct != controls.len() {
        return Err(LinkError::Colours(controls.len()));
    }

    let mut players = Vec::new();
    for ((number, &control), colour) in (1..).zip(controls).zip(colours) {
        let name = fields.text(&format!("name{number}"))?.unwrap_or_default();
        players.push(Player { given_name: name.parse().map_err(LinkError::LongName)?, colour, control });
    }
    Ok(Lineup::new(players))
}

/// Leaves out whatever is the default.
pub fn write(game: &Match, spelling: Spelling) -> String {
    let mut fields = Vec::new();
    let mut add = |key: &str, values: Vec<String>| {
        if !values.is_empty() {
            fields.push(format!("{key}={}", values.join(",")));
        }
    };

    // First, so that a link that is cut short does not lose it.
    if game.format_version() > 1 {
        add("v", vec![game.format_version().to_string()]);
    }
    let (players, setup) = (game.lineup.iter().map(|(_, player)| player), game.position().setup());
    add("seats", players.clone().map(|player| player.control.to_string()).collect());
    if players.clone().zip(Colour::ALL).any(|(player, default)| player.colour != default) {
        add("colours", players.map(|player| player.colour.key().to_owned()).collect());
    }
    for (seat, player) in
        game.lineup.iter().take(game.lineup.player_count()).filter(|(_, player)| !player.given_name.is_empty())
    {
        add(&format!("name{seat}"), vec![form_urlencoded::byte_serialize(player.given_name.as_bytes()).collect()]);
    }
    if setup.marbles() != Marbles::Ten {
        add("marbles", vec![setup.marbles().to_string()]);
    }
    add("sides", setup.sides().iter().map(ToString::to_string).collect());
    add("rules", setup.rules().iter().map(|rule| rule.to_string()).collect());
    for (applies, key, answer) in [
        (game.lineup.has_several_colours(), "partners", "no"),
        (game.is_for_places(), "places", "yes"),
        (game.history.was_ended_early(), "ended", "yes"),
    ] {
        if applies {
            add(key, vec![answer.to_owned()]);
        }
    }
    if !game.history.start().is_start() {
        add("position", vec![game.history.start().to_string().replace(' ', "%20")]);
    }
    let spell = |route: &Route| match spelling {
        Spelling::Route => route.to_string(),
        Spelling::Ends => route.to_move().to_string(),
    };
    add("moves", game.history.turns().map(|(_, route)| spell(route)).collect());
    fields.join("&")
}
