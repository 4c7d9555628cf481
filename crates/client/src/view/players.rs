//! Each player's panel, and their plate at their own side of a device that lies flat.

use sternhalma_rules::{MARBLES_EACH, Seat};

use super::{
    argument::Person,
    message::Message,
    scene::{turning, turning_for},
    status::{Status, Tone, attendance},
    verdict::Verdict,
};
use crate::{
    game::{Match, race, rematch, result},
    play::Session,
    room::Attendance,
};

/// One player, beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// Who it is.
    pub player: Person,
    /// Who is behind the seat.
    pub attendance: Attendance,
    /// How much of the way they have come, in percent.
    pub covered: usize,
    /// Like "7/10", or the place that they have taken.
    pub score: Message,
    /// Whether it is their turn, or their win.
    pub is_current: bool,
    /// Whether they follow the mover, where that is not plain from there being only two.
    pub is_next: bool,
    /// Whether it is a computer that is looking for its move.
    pub is_thinking: bool,
}

/// What one player is shown in table mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plate {
    /// Whose it is.
    pub player: Person,
    /// Where they sit, in sixths of a circle clockwise from the bottom.
    pub side: u8,
    /// How much of the way they have come, in percent.
    pub covered: usize,
    /// Like "7/10", or the place that they have taken.
    pub score: Message,
    /// Whether it is their turn, or their win.
    pub is_current: bool,
    /// What they are told.
    pub prompt: Option<Message>,
    /// How it is meant.
    pub tone: Tone,
}

/// One for each seat.
pub fn panels(session: &Session) -> Vec<Panel> {
    let (game, status) = (&session.game, Status::of(session));
    let panel = |seat: Seat| Panel {
        player: Person::plain(&game.lineup[seat]),
        attendance: attendance(session, seat),
        covered: covered(session.shown_game(), seat),
        score: score(session.shown_game(), seat),
        is_current: status.colour() == game.lineup[seat].colour,
        is_next: next_to_move(game) == Some(seat),
        is_thinking: status.thinking == Some(seat),
    };
    game.seats().map(panel).collect()
}

/// One for each seat.
pub fn plates(session: &Session) -> Vec<Plate> {
    let (game, status) = (&session.game, Status::of(session));
    let verdict = Verdict::of(game);
    let plate = |seat: Seat| {
        let player = &game.lineup[seat];
        let is_current = player.colour == status.colour() || game.is_over() && result::winners(game).contains(&seat);
        let prompt = match player.control.is_computer() {
            _ if game.is_over() => verdict.as_ref().map(|verdict| outcome_for(game, seat, verdict)),
            _ if !is_current => (next_to_move(game) == Some(seat)).then_some(Message::NextToMove),
            _ if status.tone != Tone::Quiet || status.near_limit || status.is_holding => status.detail.clone(),
            true => Some(Message::PlateThinking),
            false => Some(Message::PlateYourTurn),
        };
        Plate {
            player: Person::plain(player),
            side: (6 + turning(session) - turning_for(game, seat)) % 6,
            covered: covered(session.shown_game(), seat),
            score: match &verdict {
                Some(verdict) => Message::Place { place: verdict.place_of(seat) },
                None => score(session.shown_game(), seat),
            },
            is_current,
            prompt,
            tone: if is_current { status.tone } else { Tone::Quiet },
        }
    };
    game.seats().map(plate).collect()
}

fn outcome_for(game: &Match, seat: Seat, verdict: &Verdict) -> Message {
    let outcome = if verdict.place_of(seat) == 1 { Message::PlateWinner } else { verdict.headline.clone() };
    let wins =
        (!game.series.is_first_game()).then(|| Message::GamesWonByChair { wins: rematch::wins(game, seat).into() });
    Message::with_dots([outcome].into_iter().chain(wins))
}

/// A target can be full with other players' marbles in it.
fn covered(game: &Match, seat: Seat) -> usize {
    let has_finished = game.history.place(seat).is_some() || game.position().has_finished(seat);
    if has_finished { 100 } else { race::percent_covered(game.position(), seat) }
}

fn next_to_move(game: &Match) -> Option<Seat> {
    let (players, turn) = (game.position().players(), game.position().turns_played());
    let mut waiting = (1..players.count()).map(|later| players.seat_on_turn(turn + later));
    waiting.find(|&seat| !game.position().has_finished(seat)).filter(|_| players.count() > 2 && !game.is_over())
}

fn score(game: &Match, seat: Seat) -> Message {
    match result::place_taken(game, seat) {
        Some(place) => Message::Place { place },
        None => Message::MarblesIn { count: game.position().marbles_in(seat), total: MARBLES_EACH },
    }
}
