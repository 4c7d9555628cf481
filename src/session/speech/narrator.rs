use sternhalma_rules::Game;

use super::reports::listed;
use crate::session::{Room, Session, Table, Tone, Tune, grammar::counted};

/// After a longer gap, as when a room is rejoined, the moves before these are only counted.
const MOST_MOVES_TOLD: usize = 12;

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
    /// The last words on whose turn it is, on the detail beneath that, and on what the room wants.
    said: [Option<String>; 3],
    was_over: bool,
}

impl Narrator {
    /// All that is new since the last call.
    pub fn follow(&mut self, session: &Session) -> News {
        let table = session.table();
        let earlier = self.game.take().filter(|earlier| earlier.start() == table.game.start());
        let mut sentences = earlier.as_ref().map(|earlier| table.tell_moves_since(earlier)).unwrap_or_default();
        let has_moved = !sentences.is_empty();
        let has_ended = earlier.is_some() && table.is_over() && !self.was_over;

        let headline = session.status().thinking.is_none().then(|| session.spoken_headline());
        let now = [headline, session.spoken_detail(), session.room().and_then(|room| call(session, room))];
        let is_refused = session.has_refused() && now[1] != self.said[1];
        if has_moved {
            self.said[0] = None;
        }
        sentences
            .extend(now.iter().zip(&self.said).filter(|(now, said)| now != said).filter_map(|(now, _)| now.clone()));
        *self = Self { game: Some(table.game.clone()), said: now, was_over: table.is_over() };

        let hops = session.hops_in_the_air();
        let tune = match (has_ended, has_moved) {
            (true, _) => Some(Tune::End(hops)),
            (_, true) => Some(Tune::Hops(hops)),
            _ => is_refused.then_some(Tune::Refusal),
        };
        News { sentences, tune }
    }
}

/// An offer is read out by its own card. This adds how to get there.
fn call(session: &Session, room: &Room) -> Option<String> {
    let (news, action) = match room.open_seats() {
        _ if room.is_asked() => (String::new(), "answer"),
        0 => return None,
        open => (format!("{}. ", counted(open, "open seat")), "go to the seats"),
    };
    let key = if session.preferences.letter_keys { "X" } else { "Tab" };
    Some(format!("{news}Press {key} to {action}."))
}

impl Table {
    fn tell_moves_since(&self, earlier: &Game) -> Vec<String> {
        let shared = earlier.turns().zip(self.game.turns()).take_while(|(old, new)| old == new).count();
        let (undone, untold) =
            (earlier.turns().len() - shared, (self.game.turns().len() - shared).saturating_sub(MOST_MOVES_TOLD));
        let mut sentences = Vec::new();
        if undone > 0 {
            let is_new_game = self.game.turns().len() + self.undone.len() == 0 && undone > self.players.len();
            let taken_back = format!("{} taken back.", counted(undone, "move"));
            sentences.push(if is_new_game { "A new game.".to_owned() } else { taken_back });
        }
        sentences.extend((untold > 0).then(|| format!("{} played, and then:", counted(untold, "move"))));
        sentences.extend(self.game.turns().skip(shared + untold).map(|(seat, route)| self.tell_move(seat, route)));
        sentences
    }
}

impl Session {
    pub(super) fn spoken_headline(&self) -> String {
        let status = self.status();
        match self.table.verdict() {
            Some(verdict) => format!("{}. {}", verdict.headline.trim_end_matches('!'), verdict.reason),
            None => format!("{}{}.", status.name, status.headline),
        }
    }

    /// Help that is the same on every turn is left out, and so are passes, which are told as moves.
    pub(super) fn spoken_detail(&self) -> Option<String> {
        let status = self.status();
        let is_worth_saying = status.tone != Tone::Quiet && Some(&status.detail) != self.recent_passes().as_ref();
        match self.path[..] {
            _ if self.has_refused() => Some(status.detail),
            [from] => Some(format!("Picked {from}: {}.", counted(self.table.landings_from(from).len(), "landing"))),
            [from, ref stops @ ..] => {
                Some(format!("From {from} to {}. Confirm the move, or go on.", listed(stops.to_vec())))
            }
            [] => (is_worth_saying || status.near_limit && !status.detail.is_empty()).then_some(status.detail),
        }
    }
}
