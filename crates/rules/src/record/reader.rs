//! Sorts a record's lines into a title, fields and moves.

use std::{fmt::Display, str::FromStr};

use super::{HEADING, Record, RecordError, RecordFault, VERSION, lines, moves::MoveText};
use crate::{Excerpt, Game, HouseRules, Players, Position, Stakes};

struct Reader<P> {
    players: Vec<P>,
    last_seat_line: usize,
    /// With its line.
    position: Option<(usize, Position)>,
    rules: Option<HouseRules>,
    stakes: Stakes,
    result: Option<String>,
    moves: MoveText,
}

pub fn read<P: FromStr<Err: Display>>(text: &str) -> Result<Record<P>, RecordError> {
    let lines = lines::numbered(text);
    let heading = lines.iter().position(|(_, text)| version_in(text).is_some());
    let mut reader = Reader {
        players: Vec::new(),
        last_seat_line: 0,
        position: None,
        rules: None,
        stakes: Stakes::Win,
        result: None,
        moves: MoveText::default(),
    };
    for (line, text) in &lines[heading.unwrap_or(0)..] {
        reader.take(*line, text).map_err(|fault| RecordError::Line(*line, fault))?;
    }
    Ok(Record { game: reader.game()?, players: reader.players, result: reader.result })
}

/// A chat app may have put a name and a time in front of the heading, and a person a title after it.
fn version_in(line: &str) -> Option<String> {
    let words = plain_words(line);
    let (_, version) = words.split_once(&HEADING.to_ascii_lowercase())?;
    let number = version.trim_start().split(|c: char| !c.is_ascii_alphanumeric() && c != '.').next()?;
    Some(number.trim_end_matches('.').to_owned())
}

fn plain_words(text: &str) -> String {
    text.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn rules_in(value: &str) -> Result<HouseRules, RecordFault> {
    match &plain_words(value)[..] {
        "standard" | "none" => Ok(HouseRules::STANDARD),
        _ => Ok(value.parse()?),
    }
}

fn stakes_in(value: &str) -> Result<Stakes, RecordFault> {
    match &plain_words(value)[..] {
        "yes" => Ok(Stakes::Places),
        "no" => Ok(Stakes::Win),
        _ => Err(RecordFault::Stakes(Excerpt::of(value))),
    }
}

impl<P: FromStr<Err: Display>> Reader<P> {
    fn has_begun(&self) -> bool {
        !self.players.is_empty() || self.position.is_some() || !self.moves.is_empty()
    }

    fn take(&mut self, line: usize, text: &str) -> Result<(), RecordFault> {
        match version_in(text) {
            Some(_) if self.has_begun() => return Err(RecordFault::SecondGame),
            Some(_) if MoveText::is_in(text) => return Err(RecordFault::RunTogether),
            Some(version) if version == VERSION => return Ok(()),
            Some(version) => return Err(RecordFault::Version(Excerpt::of(&version))),
            None => {}
        }
        let field = text.split_once(':').filter(|(name, _)| name.starts_with(|c: char| c.is_ascii_alphabetic()));
        let (name, value) = field.map_or(("", ""), |(name, value)| (name.trim(), value.trim()));
        let key = plain_words(name);
        let seat: Option<usize> = key.strip_prefix("seat").and_then(|number| number.trim().parse().ok());

        let is_title = !self.has_begun() && seat.is_none() && key != "position" && !MoveText::is_in(text);
        let is_postscript =
            !self.moves.is_empty() && seat.is_none() && key != "position" && MoveText::is_absent_from(text);
        match (&key[..], seat) {
            ("result", _) => self.result = Some(value.to_owned()),
            ("rules" | "house rules", _) if self.rules.is_some() => return Err(RecordFault::SecondGame),
            ("rules" | "house rules", _) => self.rules = Some(rules_in(value)?),
            ("for places", _) => self.stakes = stakes_in(value)?,
            _ if is_title || is_postscript => {}
            _ if text.contains(char::REPLACEMENT_CHARACTER) => return Err(RecordFault::Encoding),
            ("", _) => self.moves.add(line, text),
            ("position", _) if self.moves.is_empty() && self.position.is_none() => {
                // Phones turn three dots into one character.
                self.position = Some((line, value.replace('…', "...").parse()?));
            }
            (_, Some(seat)) if self.moves.is_empty() => self.seat(line, seat, value)?,
            ("position", _) | (_, Some(_)) => return Err(RecordFault::SecondGame),
            (_, None) => return Err(RecordFault::UnknownField(Excerpt::of(name))),
        }
        Ok(())
    }

    fn seat(&mut self, line: usize, number: usize, player: &str) -> Result<(), RecordFault> {
        if number != self.players.len() + 1 {
            return Err(RecordFault::SeatOrder(self.players.len() + 1));
        }
        self.players.push(player.parse().map_err(|cause: P::Err| RecordFault::Player(cause.to_string()))?);
        self.last_seat_line = line;
        Ok(())
    }

    fn game(&self) -> Result<Game, RecordError> {
        let seats = self.players.len();
        let starts = match self.position {
            Some((line, start)) if seats > 0 && seats != start.players().count() => {
                return Err(RecordError::Line(line, RecordFault::SeatsDiffer(start.players().count(), seats)));
            }
            Some((_, start)) => vec![start],
            None if seats > 0 => {
                let players = Players::try_from(seats);
                vec![Position::start(players.map_err(|cause| RecordError::Line(self.last_seat_line, cause.into()))?)]
            }
            None if self.moves.is_empty() => Vec::new(),
            // Whose marbles move second and third shows how many play.
            None => Players::ALL.map(Position::start).to_vec(),
        };
        let mut furthest = None;
        for start in starts {
            match self.moves.replay(self.stakes, start.with_rules(self.rules.unwrap_or_default())) {
                Ok(game) => return Ok(game),
                Err(failure) => furthest = furthest.filter(|&(moves, _)| moves >= failure.0).or(Some(failure)),
            }
        }
        Err(furthest.map_or(RecordError::NoGame, |(_, error)| error))
    }
}
