use sternhalma_rules::Game;

use super::{argument::People, message::Message, moves, report, room::news, sound_cue::SoundCue, status::Status};
use crate::{
    game::{Match, history},
    play::Session,
    room::Room,
};

/// After a longer gap, as when a room is rejoined, the moves before these are only counted.
const MOST_MOVES_TOLD: usize = 12;

/// What has happened, for the ear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    /// In the order in which it happened.
    pub sentences: Vec<Message>,
    /// What to play, if anything.
    pub sound: Option<SoundCue>,
}

/// Remembers what has been said, so that every move is told once however many come together.
#[derive(Clone, Debug, Default)]
pub struct Narrator {
    history: Option<Game>,
    turn: Option<Message>,
    touch: Option<Message>,
    notice: Option<Message>,
    seats: Option<Message>,
    question: Option<Message>,
    touches: u32,
    was_over: bool,
    was_holding: bool,
    was_short_of_time: bool,
}

impl Narrator {
    /// All that is new since the last call.
    pub fn follow(&mut self, session: &Session) -> Narration {
        let (game, status) = (&session.game, Status::of(session));
        let mut sentences = self.history.as_ref().map(|earlier| moves_since(earlier, game)).unwrap_or_default();
        let has_moved = !sentences.is_empty();
        let has_ended = self.history.is_some() && game.is_over() && !self.was_over;
        let is_refused = status.is_refused && session.picker.touches != self.touches;
        if self.was_holding && !status.is_holding && !has_moved && !is_refused {
            sentences.push(Message::PutDown);
        }

        let key = if session.preferences.letter_keys { "X" } else { "Tab" }.to_owned();
        let question = session.room().is_some_and(Room::is_asked).then(|| Message::YouAreAsked { key: key.clone() });
        // A refusal or a marble in hand only covers the notice, which is no news when it shows again.
        let covered = self.notice.clone().filter(|_| status.is_refused || status.is_holding);
        for (said, now, is_due_again) in [
            (&mut self.turn, status.thinking.is_none().then(|| report::headline(session, &status)), has_moved),
            (&mut self.touch, report::touch(session, &status), is_refused),
            (&mut self.notice, report::notice(game, &status).or(covered), false),
            (&mut self.seats, session.room().map(|room| seats(game, room, key)), false),
            (&mut self.question, question, false),
        ] {
            if is_due_again || now != *said {
                sentences.extend(now.clone());
            }
            *said = now;
        }
        self.history = Some(game.history.clone());
        self.touches = session.picker.touches;
        self.was_over = game.is_over();
        self.was_holding = status.is_holding;

        let is_short_of_time = session.room().and_then(news::own_warning).is_some();
        let has_warning = is_short_of_time && !self.was_short_of_time;
        self.was_short_of_time = is_short_of_time;

        let sound = match (has_ended, has_moved) {
            (true, _) => Some(SoundCue::End(status.hops)),
            (_, true) => Some(SoundCue::Hops(status.hops)),
            _ if has_warning => Some(SoundCue::ShortOfTime),
            _ => is_refused.then_some(SoundCue::Refusal),
        };
        Narration { sentences, sound }
    }
}

fn seats(game: &Match, room: &Room, key: String) -> Message {
    match room.state().map_or(0, |state| state.open_seats().len()) {
        0 => Message::AreSeated { players: People::players(&game.lineup, game.seats()) },
        seats => Message::OpenSeats { seats, key },
    }
}

fn moves_since(earlier: &Game, game: &Match) -> Vec<Message> {
    if earlier.start() != game.history.start() {
        // A run-out begins where its game ended.
        let is_same_board =
            earlier.position().occupied() == game.position().occupied() && (game.is_run_out || game.is_over());
        return if is_same_board { Vec::new() } else { vec![Message::NewGameBegun] };
    }
    let (shared, played) = (history::shared_moves(earlier, &game.history), game.history.turns().len());
    let (undone, untold) = (earlier.turns().len() - shared, (played - shared).saturating_sub(MOST_MOVES_TOLD));
    let mut sentences = Vec::new();
    if undone > 0 {
        let is_new_game = played + game.undone.len() == 0 && undone > game.lineup.seat_count();
        sentences.push(if is_new_game { Message::NewGameBegun } else { Message::MovesTakenBack { moves: undone } });
    }
    if untold > 0 {
        sentences.push(Message::MovesUntold { moves: untold });
    }
    let first_told = game.history.start().turns_played() + shared + untold;
    let told = history::moves(&game.history).filter(|&(turn, ..)| turn >= first_told);
    sentences.extend(told.map(|(_, seat, route)| moves::played(game, seat, route)));
    sentences
}
