use std::ops::Not;

use serde::{Deserialize, Serialize};
use sternhalma_rules::{Game, Seat};

use super::{
    page::Page,
    query::{self, Spelling},
    stored::Stored,
};
use crate::game::{Aids, Match, Series, history, ladder, run_out};

/// A game as this device keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    link: String,
    /// The moves that were taken back, in the order they were played.
    redo: Vec<String>,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Lets the unfinished games be listed without replaying every other.
    pub in_progress: bool,
    /// Whether it was played here from the first move, and so counts in the player's tally.
    pub begun_here: bool,
    /// The help that was taken.
    #[serde(default)]
    pub aids: Aids,
    #[serde(default, skip_serializing_if = "Series::is_first_game")]
    series: Series,
    /// The moves that the loser has made alone since the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run_out: Option<Vec<String>>,
    /// What the ladder knows it by, if it was begun there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ladder_id: Option<u64>,
    #[serde(default, skip_serializing_if = "Not::not")]
    gave_up: bool,
    /// The seats that gave up, in a game from a room.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<u8>,
}

impl Stored for Save {
    const VERSION: u32 = 2;

    fn from_version_1(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

impl Save {
    /// `game`, last played at `played_at`.
    pub fn of(game: &Match, played_at: u64, begun_here: bool) -> Self {
        let redo = game.undone.iter().rev().map(ToString::to_string).collect();
        let in_progress = game.is_in_progress();
        let link = format!("#/game?{}", query::write(game, Spelling::Route));
        let run_out = game.run_out.as_ref().map(|moves| moves.turns().map(|(_, route)| route.to_string()).collect());
        let (aids, series) = (game.aids, game.series);
        let (ladder_id, gave_up) = (game.ladder_id, game.is_given_up);
        let resigned: Vec<u8> =
            game.resigned.iter().filter(|_| ladder_id.is_none()).map(|seat| seat.number()).collect();
        let version = if resigned.is_empty() { game.format_version() } else { 2 };
        Self {
            version,
            link,
            redo,
            played_at,
            in_progress,
            begun_here,
            aids,
            series,
            run_out,
            ladder_id,
            gave_up,
            resigned,
        }
    }

    /// Replays the game. Nothing if it is damaged.
    pub fn replay(&self) -> Option<Match> {
        let Page::Game(mut game) = Page::parse(&self.link) else { return None };
        let mut ahead = game.history.clone();
        for text in &self.redo {
            ahead.play_on();
            game.undone.push(ahead.play(&text.parse().ok()?).ok()?.clone());
        }
        game.undone.reverse();
        game.aids = self.aids;
        game.series = self.series;
        game.ladder_id = self.ladder_id;
        if !self.resigned.is_empty() {
            let seat = |&number: &u8| Seat::from_number(number).filter(|seat| seat.index() < game.lineup.seat_count());
            game.resigned = self.resigned.iter().map(seat).collect::<Option<_>>()?;
            game.is_given_up = self.gave_up;
        } else if self.gave_up {
            ladder::give_up(&mut game);
        }
        if let Some(moves) = &self.run_out {
            game.run_out = Some(Game::replay(*run_out::of(&game)?.position(), moves).ok()?);
        }
        Some(*game)
    }

    /// Whether the game is over. Only one with no moves has to be opened to tell.
    pub fn is_over(&self) -> bool {
        !self.in_progress && (self.link.contains("&moves=") || self.replay().is_some_and(|game| game.is_over()))
    }

    /// Whether there is something to come back to: a move, or the score of earlier games.
    pub(crate) fn is_under_way(&self) -> bool {
        self.in_progress || !self.series.is_first_game() && !self.is_over()
    }

    /// Whether every move of `other` is here too, played or ready to redo.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        let line = |save: &Self| {
            let played = save.link.split_once("&moves=").map_or("", |(_, moves)| moves).split_terminator(',');
            played.map(str::to_owned).chain(save.redo.clone()).collect::<Vec<_>>()
        };
        line(self).starts_with(&line(other))
    }

    /// Whether nothing of `other`, a save of the same game, is lost by keeping only this one.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        let is_level = other.has_moves_of(self);
        self.has_moves_of(other) && if is_level { self.played_at >= other.played_at } else { !other.gave_up }
    }

    /// Whether both hold the same players and moves, whenever they were stored.
    pub fn holds_same_game(&self, other: &Self) -> bool {
        self.link == other.link
            && self.redo == other.redo
            && self.run_out == other.run_out
            && self.gave_up == other.gave_up
    }

    /// Whether this is what `imported` becomes with no move by a person. Computers reply as soon as a game is opened.
    pub(crate) fn is_import_of(&self, imported: &Self) -> bool {
        let has_only_replies = |(own, imported): (Match, Match)| {
            let known = history::moves(&imported.history).count();
            own.lineup == imported.lineup
                && history::after_moves(&own.history, known) == imported.history
                && history::moves(&own.history).skip(known).all(|(_, seat, _)| own.lineup[seat].control.is_computer())
        };
        self.link == imported.link
            || self.link.starts_with(&imported.link)
                && self.replay().zip(imported.replay()).is_some_and(has_only_replies)
    }
}
