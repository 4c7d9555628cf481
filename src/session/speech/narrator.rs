use sternhalma_rules::Game;

use super::reports::listed;
use crate::session::{Room, Session, Table, Tone, Tune, grammar::counted};

/// After a longer gap, as when a room is rejoined, the moves before these are only counted.
const MOST_MOVES_TOLD: usize = 12;
const NEW_GAME: &str = "A new game.";

/// What has happened, for the ear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// In the order in which it happened.
    pub sentences: Vec<String>,
    /// What to play, if anything.
    pub tune: Option<Tune>,
}

/// Remembers what has been said, so that every move is told once however many come together.
#[derive(Clone, Debug, Default)]
pub struct Narrator {
    game: Option<Game>,
    /// The last words on each of: whose turn it is, the move in hand, a notice, a room's seats and its question.
    said: [Option<String>; 5],
    gestures: u32,
    was_over: bool,
    was_holding: bool,
}

impl Narrator {
    /// All that is new since the last call.
    pub fn follow(&mut self, session: &Session) -> News {
        let table = session.table();
        let mut sentences = self.game.as_ref().map(|earlier| table.tell_moves_since(earlier)).unwrap_or_default();
        let has_moved = !sentences.is_empty();
        let has_ended = self.game.is_some() && table.is_over() && !self.was_over;
        let is_refused = session.has_refused() && session.gestures != self.gestures;
        if self.was_holding && !session.is_holding() && !has_moved && !is_refused {
            sentences.push("Put down.".to_owned());
        }

        let key = if session.preferences.letter_keys { "X" } else { "Tab" };
        let now = [
            session.status().thinking.is_none().then(|| session.spoken_headline()),
            session.spoken_gesture(),
            // A refusal or a marble in hand only covers the notice, which is no news when it shows again.
            session
                .spoken_notice()
                .or_else(|| self.said[2].clone().filter(|_| session.has_refused() || session.is_holding())),
            session.room().map(|room| seats(table, room, key)),
            session
                .room()
                .filter(|room| room.is_asked())
                .map(|_| format!("You are asked a question. Press {key} to answer.")),
        ];
        let is_due_again = [has_moved, is_refused, false, false, false];
        for ((now, said), is_due_again) in now.iter().zip(&self.said).zip(is_due_again) {
            sentences.extend(now.clone().filter(|_| is_due_again || now != said));
        }
        let (gestures, was_over, was_holding) = (session.gestures, table.is_over(), session.is_holding());
        *self = Self { game: Some(table.game.clone()), said: now, gestures, was_over, was_holding };

        let hops = session.hops_in_the_air();
        let tune = match (has_ended, has_moved) {
            (true, _) => Some(Tune::End(hops)),
            (_, true) => Some(Tune::Hops(hops)),
            _ => is_refused.then_some(Tune::Refusal),
        };
        News { sentences, tune }
    }
}

fn seats(table: &Table, room: &Room, key: &str) -> String {
    match room.open_seats() {
        0 => format!("{} are playing.", table.roll_call(&table.seating().seats().collect::<Vec<_>>())),
        open => format!("{}. Press {key} to go to the seats.", counted(open, "open seat")),
    }
}

impl Table {
    fn tell_moves_since(&self, earlier: &Game) -> Vec<String> {
        if earlier.start() != self.game.start() {
            return vec![NEW_GAME.to_owned()];
        }
        let shared = self.moves_shared_with(earlier);
        let (undone, untold) =
            (earlier.turns().len() - shared, (self.game.turns().len() - shared).saturating_sub(MOST_MOVES_TOLD));
        let mut sentences = Vec::new();
        if undone > 0 {
            let is_new_game = self.game.turns().len() + self.undone.len() == 0 && undone > self.players.len();
            let taken_back = format!("{} taken back.", counted(undone, "move"));
            sentences.push(if is_new_game { NEW_GAME.to_owned() } else { taken_back });
        }
        sentences.extend((untold > 0).then(|| format!("{} played, and then:", counted(untold, "move"))));
        let told = self.moves().filter(|&(turn, ..)| turn >= self.game.start().turns_played() + shared + untold);
        sentences.extend(told.map(|(_, seat, route)| self.tell_move(seat, route)));
        sentences
    }
}

impl Session {
    pub(super) fn spoken_headline(&self) -> String {
        let status = self.status();
        match self.table.verdict() {
            Some(verdict) if self.table.is_for_places() => {
                let lines = verdict.standings.iter().map(|line| format!(" {}: {}.", line.place, line.player.name()));
                format!("The places are settled.{}", lines.collect::<String>())
            }
            Some(verdict) => format!("{}. {}", verdict.headline.trim_end_matches('!'), verdict.reason),
            None => format!("{}{}.", status.name, status.headline),
        }
    }

    pub(in crate::session) fn spoken_gesture(&self) -> Option<String> {
        match self.path[..] {
            _ if self.has_refused() => Some(self.status().detail),
            [from] => Some(format!("Picked {from}: {}.", counted(self.table.landings_from(from).len(), "landing"))),
            [from, ref stops @ ..] => {
                let next = if self.unfit_landing().is_some() { "" } else { " Confirm the move, or go on." };
                Some(format!("From {from} to {}.{next}", listed(stops.to_vec())))
            }
            [] => None,
        }
    }

    /// Help that is the same on every turn is left out, and so are passes, which are told as moves.
    pub(super) fn spoken_notice(&self) -> Option<String> {
        let status = self.status();
        let is_notice = status.tone != Tone::Quiet || status.near_limit && !status.detail.is_empty();
        Some(status.detail)
            .filter(|detail| is_notice && !self.has_refused() && Some(detail) != self.recent_passes().as_ref())
    }
}
