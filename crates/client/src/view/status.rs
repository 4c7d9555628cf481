//! The words above the board: whose turn it is, and what just happened.

use sternhalma_rules::{Move, Seat, TURNS_EACH};

use super::{
    argument::{People, Person},
    blockade, errors,
    explanation::explanation,
    label, leave_home,
    message::Message,
    moves, refusal,
    result_card::score,
    room::news::{self, RoomRemark},
    verdict,
};
use crate::{
    game::{Colour, Control, Match, history, result},
    play::{Computer, EngineError, Hint, Refusal, Session},
    room::{Attendance, Room, turns},
};

/// From this turn on, the count is shown against the limit.
const LIMIT_WARNING_TURN: usize = TURNS_EACH - 50;

/// How much attention the detail asks for. It is exhaustive, as each has a look of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Help that can be ignored.
    Quiet,
    /// A refused move, or a pass.
    Notice,
    /// The computer has stopped, and the player must ask it to try again.
    Failure,
    /// A hint that was asked for.
    Hint,
    /// Something that happened in a room, and is nobody's fault.
    News,
}

/// What the status panel says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// The mover, or the first winner.
    pub player: Person,
    /// Whose turn it is, or who won.
    pub headline: Message,
    /// One more sentence.
    pub detail: Option<Message>,
    /// How the detail is meant.
    pub tone: Tone,
    /// "Turn 12" or "Turn 262 of 300", or what a room awaits from someone who is looking back.
    pub turn: Message,
    /// Whether the turn limit is close.
    pub near_limit: bool,
    /// The computer that is looking for its move.
    pub thinking: Option<Seat>,
    /// Whether a marble is picked.
    pub is_holding: bool,
    /// Whether a move is on the board, waiting to be confirmed.
    pub is_confirming: bool,
    /// Whether that move may end where it stands.
    pub can_confirm: bool,
    /// Whether the last gesture, or the last move that was typed, was turned down.
    pub is_refused: bool,
    /// The most hops that any marble makes in showing the last change.
    pub hops: usize,
}

impl Status {
    /// What to tell the players now.
    pub fn of(session: &Session) -> Self {
        let (game, picker) = (&session.game, &session.picker);
        let number = game.turn_number();
        let near_limit = number >= LIMIT_WARNING_TURN;
        let winners = if game.is_over() { result::winners(game) } else { Vec::new() };
        let seat = winners.first().copied().unwrap_or(game.position().to_move());
        let (detail, tone) = match notice(session) {
            Some((notice, tone)) => (Some(notice), tone),
            None => (help(session, near_limit), Tone::Quiet),
        };
        Self {
            player: Person::of(&game.lineup, seat),
            headline: headline(session, seat, &winners),
            detail,
            tone,
            turn: match awaited_action(session) {
                Some(awaited) if session.is_looking_back() => awaited,
                _ if near_limit => Message::TurnOfLimit { number, limit: TURNS_EACH },
                _ => Message::Turn { number },
            },
            near_limit,
            thinking: is_thinking(session).then_some(game.position().to_move()),
            is_holding: picker.is_holding(),
            is_confirming: picker.is_confirming(),
            can_confirm: picker.can_confirm(game.position()),
            is_refused: picker.refusal.is_some(),
            hops: picker.hops_in_the_air(),
        }
    }

    /// That of the mover, or of the first winner.
    pub const fn colour(&self) -> Colour {
        self.player.colour
    }
}

/// What others elsewhere are waiting for from this device, if anything.
pub fn awaited_action(session: &Session) -> Option<Message> {
    let room = session.room().filter(|room| !room.is_interrupted())?;
    if room.is_asked() { Some(Message::YourAnswer) } else { session.may_move().then_some(Message::YourTurn) }
}

/// Who is behind `seat`, in a room or not.
pub fn attendance(session: &Session, seat: Seat) -> Attendance {
    match (session.room(), session.game.lineup[seat].control) {
        (Some(room), _) => room.attendance(seat),
        (None, Control::Computer(level)) => Attendance::Computer(level),
        (None, _) if session.game.lineup.is_lone_human(seat) => Attendance::You,
        (None, _) => Attendance::Person,
    }
}

/// Passes stay announced for a round, as trails stay drawn.
pub fn recent_passes(game: &Match) -> Option<Message> {
    let passes = history::last_round(&game.history).into_iter().filter(|(_, route)| route.to_move() == Move::Pass);
    let players = People::of(&game.lineup, passes.map(|(seat, _)| seat));
    (!players.0.is_empty()).then_some(Message::Passed { players })
}

/// Like "You finished 2nd.", for a seat that has taken a place.
pub fn finish(game: &Match, seat: Seat) -> Option<Message> {
    let place = Box::new(Message::Place { place: result::place_taken(game, seat)? });
    Some(Message::FinishedIn { players: People::players(&game.lineup, game.position().setup().side(seat)), place })
}

fn is_thinking(session: &Session) -> bool {
    match session.computer {
        Computer::Thinking(_) => true,
        Computer::Idle => session.room().is_some_and(|room| turns::due_computer(room).is_some() && !room.is_deserted()),
        Computer::Paused | Computer::Failed(_) => false,
    }
}

fn headline(session: &Session, seat: Seat, winners: &[Seat]) -> Message {
    let (game, lineup) = (&session.game, &session.game.lineup);
    let player = Person::of(lineup, seat);
    match (game.sides_among(winners.iter().copied()), &session.computer) {
        _ if session.is_looking_back() => Message::LookingBack,
        (2.., _) => Message::SharedWin,
        (1, _) => verdict::one_side_wins(game, winners),
        (0, _) if is_thinking(session) && session.room().is_some_and(Room::is_time_up) => Message::TimeIsUp,
        (0, _) if is_thinking(session) => Message::IsThinking { player },
        (0, Computer::Failed(_)) => Message::ComputerStopped,
        (0, Computer::Paused) => Message::Paused,
        (0, _) => match attendance(session, seat) {
            Attendance::You if lineup.has_several_colours() => {
                Message::YourTurnWith { colour: Box::new(label::colour(player.colour)) }
            }
            Attendance::You => Message::YourTurn,
            Attendance::Open => Message::WaitingForAPlayer,
            Attendance::Away if !session.room().is_some_and(|room| room.pace().is_slow()) => {
                Message::IsAway { player: Person::player(lineup, seat) }
            }
            _ => Message::PlayersTurn { player },
        },
    }
}

/// The most urgent thing that there is to say.
fn notice(session: &Session) -> Option<(Message, Tone)> {
    if let Computer::Failed(cause) = &session.computer {
        return Some((errors::engine(cause.clone()), Tone::Failure));
    }
    if let Some(past) = &session.past {
        return Some((last_move(past), Tone::News));
    }
    if let Some(refusal) = others_turn_in_room(session).or_else(|| refusal::of(&session.picker, &session.game)) {
        return Some((refusal, Tone::Notice));
    }
    if let Some(hint) = &session.hint {
        return Some(hint_notice(hint, &session.game));
    }
    let duty =
        leave_home::notice(session.game.position()).filter(|_| session.may_move() && !session.picker.is_holding());
    match (session.room().and_then(news::remark), game_notice(session)) {
        (Some(RoomRemark::Trouble(words)), _) => Some((words, Tone::Notice)),
        _ if duty.is_some() => duty.map(|words| (words, Tone::News)),
        (Some(RoomRemark::News(words)), _) => Some((words, Tone::News)),
        (_, Some(words)) => Some((words, Tone::Notice)),
        (Some(RoomRemark::Quiet(words)), None) => Some((words, Tone::Quiet)),
        (None, None) => None,
    }
}

fn last_move(game: &Match) -> Message {
    let Some((turn, seat, route)) = history::moves(&game.history).next_back() else { return Message::TheStart };
    Message::InTurn { number: turn / game.lineup.seat_count() + 1, told: Box::new(moves::played(game, seat, route)) }
}

fn others_turn_in_room(session: &Session) -> Option<Message> {
    if session.room().is_none() || session.picker.refusal != Some(Refusal::OthersTurn) {
        None
    } else if session.game.lineup.humans().next().is_none() {
        Some(Message::WatchersCannotMove)
    } else if session.settled_position() != session.game.position() {
        Some(Message::LastMoveOnItsWay)
    } else {
        Some(Message::NotYourTurn)
    }
}

fn hint_notice(hint: &Hint, game: &Match) -> (Message, Tone) {
    let none = |cause: Message| (Message::NoHint { cause: Box::new(cause) }, Tone::Notice);
    match hint {
        Hint::Asked(_) => (Message::LookingForHint, Tone::Quiet),
        Hint::Shown(route) => {
            let play = route.to_move();
            (Message::sentences([Message::TryMove { play }].into_iter().chain(explanation(game, play))), Tone::Hint)
        }
        Hint::Failed(EngineError::Unreadable(_) | EngineError::Illegal(..)) => none(Message::EngineNoLegalMove),
        Hint::Failed(cause) => none(errors::engine(cause.clone())),
    }
}

fn game_notice(session: &Session) -> Option<Message> {
    let game = &session.game;
    let news = recent_finish(game)
        .or_else(|| recently_all_in(game))
        .or_else(|| recent_passes(game))
        .filter(|_| !game.is_over());
    news.or(session.storage_fault().map(label::storage_fault))
        .or(blockade::reminder(game).filter(|_| !session.picker.is_holding()))
}

/// A finish stays announced for a round.
fn recent_finish(game: &Match) -> Option<Message> {
    let finishes = game.contenders().filter_map(|seat| Some((game.history.finished_after(seat)?, seat)));
    let (turn, seat) =
        finishes.max().filter(|&(turn, _)| game.position().turns_played() < turn + game.lineup.seat_count())?;
    let is_win = Some(turn) == history::won_after(&game.history);
    Some(Message::sentences([
        finish(game, seat)?,
        if is_win { Message::RestPlayForPlaces } else { Message::RestPlayOn },
    ]))
}

/// So does a seat that will only pass from now on, while its side goes on.
fn recently_all_in(game: &Match) -> Option<Message> {
    let is_recent = |turn: usize| game.position().turns_played() < turn + game.lineup.seat_count();
    let seat = game.racing().find(|&seat| {
        game.position().waits_for_partners(seat) && history::done_after(&game.history, seat).is_some_and(is_recent)
    })?;
    Some(Message::AllInAndPasses { player: Person::of(&game.lineup, seat) })
}

fn help(session: &Session, near_limit: bool) -> Option<Message> {
    match session.may_move() {
        _ if session.game.is_over() => None,
        _ if near_limit && session.game.is_for_places() => Some(Message::LimitDecidesPlaces),
        _ if near_limit => Some(Message::LimitDecidesWin),
        true if session.picker.is_confirming() => Some(Message::ConfirmOrHopOn),
        true if session.picker.is_holding() => Some(Message::ChooseLanding),
        true if session.game.is_run_out => Some(Message::BringYourMarblesIn),
        true if session.game.turn_number() == 1 && !session.game.series.is_first_game() => Some(score(&session.game)),
        true => Some(Message::PickAMarble),
        false => None,
    }
}
