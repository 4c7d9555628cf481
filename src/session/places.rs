//! Playing on for places after the first win.

use sternhalma_rules::{MARBLES_EACH, Route, Seat, Stakes};

use super::{Session, Table};

impl Table {
    /// Whether the game has been played on.
    pub fn is_for_places(&self) -> bool {
        self.game.stakes() == Stakes::Places
    }

    /// The marbles that `seat` has in, like "7/10", or the place that it has taken.
    pub fn score(&self, seat: Seat) -> String {
        self.place_taken(seat)
            .map_or_else(|| format!("{}/{MARBLES_EACH}", self.position().marbles_in(seat)), str::to_owned)
    }

    /// Like "2nd", for a seat that has filled its target in a game for places.
    pub(super) fn place_taken(&self, seat: Seat) -> Option<&'static str> {
        let place = self.game.place(seat).filter(|_| self.is_for_places() && !self.resigned.contains(&seat))?;
        let resigned_ahead =
            self.resigned.iter().filter(|&&other| self.game.place(other).is_some_and(|theirs| theirs < place));
        Some(["1st", "2nd", "3rd", "4th", "5th", "6th"][place - 1 - resigned_ahead.count()])
    }

    /// Whether the game was won on the board, and two or more who have not resigned are still on their way.
    pub(super) fn can_play_on(&self) -> bool {
        let has_winner = self.contenders().any(|seat| self.game.place(seat) == Some(1));
        self.game.can_play_on() && !self.is_for_places() && has_winner && self.racing().count() > 1
    }

    /// The seats that have neither filled their target nor resigned.
    pub(super) fn racing(&self) -> impl Iterator<Item = Seat> {
        self.contenders().filter(|&seat| self.game.place(seat).is_none())
    }

    /// Each move with how many turns came before it, without the passes of seats that have finished.
    pub(super) fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, Seat, &Route)> {
        let first = self.game.start().turns_played();
        let numbered = self.game.turns().enumerate().map(move |(index, (seat, route))| (first + index, seat, route));
        numbered.filter(|&(turn, seat, _)| {
            !self.game.start().has_finished(seat) && self.game.finished_after(seat).is_none_or(|last| turn < last)
        })
    }

    /// The turns played when the game was won, if it has been played on from there.
    pub(super) fn won_after(&self) -> Option<usize> {
        self.seating().seats().filter_map(|seat| self.game.finished_after(seat)).min()
    }

    /// A finish stays announced for a round.
    pub(super) fn recent_finish(&self) -> Option<String> {
        let finishes = self.contenders().filter_map(|seat| Some((self.game.finished_after(seat)?, seat)));
        let (turn, seat) =
            finishes.max().filter(|&(turn, _)| self.position().turns_played() < turn + self.players.len())?;
        let rest = if Some(turn) == self.won_after() { "The rest play for places." } else { "The rest play on." };
        Some(format!("{} finished {}. {rest}", self.roll_call(&[seat]), self.place_taken(seat)?))
    }
}

impl Session {
    /// Whether to offer playing on for places.
    pub fn can_play_on(&self) -> bool {
        self.table.can_play_on() && self.room().is_none_or(super::Room::can_make_offer)
    }
}
