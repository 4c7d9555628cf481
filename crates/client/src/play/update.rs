//! The one place where the game in play changes.

use std::mem;

use sternhalma_ai::Strength;
use sternhalma_rules::Route;

use super::{
    command::Command,
    engine_error::EngineError,
    input::Input,
    past,
    session::{Computer, Hint, Session},
};
use crate::{
    game::{
        Control, Match,
        history::{self, Travel},
        ladder, result, run_out, undo,
    },
    room::{self, Effect, Intent, turns},
};

impl Session {
    /// Applies an input, and says what must be done next.
    pub fn update(&mut self, input: Input) -> Vec<Command> {
        if !self.allows(&input) {
            return Vec::new();
        }
        let Some(input) = confirmed(self, input) else { return Vec::new() };
        let input = past::return_for(self, input);
        let kept = |session: &Self| {
            let game = session.kept_game();
            (*game.position(), game.aids, game.run_out.clone(), game.is_over())
        };
        let (before, computer_before) = (kept(self), computer_turn(self));
        let is_opening = matches!(input, Input::Open(_));
        let could_branch = self.finished.is_some() && !self.game.is_run_out && !is_opening && input != Input::Redo;
        let question = apply(self, input);
        self.game.pass_while_blocked();
        if let Some(finished) = self.finished.as_mut().filter(|_| self.game.is_run_out) {
            finished.run_out = Some(self.game.history.clone());
        }

        let mut commands = if self.room.is_some() {
            follow_room(self)
        } else if could_branch && self.finished.is_none() {
            vec![Command::Branch, Command::Save]
        } else {
            // A score and a rating's stake must outlast a reload, even before the first move.
            let has_something_to_keep =
                self.game.is_in_progress() || !self.game.series.is_first_game() || self.game.is_rating_at_stake();
            let is_news = if is_opening { has_something_to_keep } else { kept(self) != before };
            Vec::from_iter(is_news.then_some(Command::Save))
        };
        past::forget_if_gone(self);
        if matches!(self.computer, Computer::Thinking(_)) && computer_turn(self) != computer_before {
            self.computer = Computer::Idle;
        }
        commands.extend(ask_computer(self).or(question));
        commands
    }
}

/// In a rated game, help waits until its warning is answered. Gives what is to be done now.
fn confirmed(session: &mut Session, input: Input) -> Option<Input> {
    match input {
        Input::Hint | Input::Undo if session.kept_game().is_rating_at_stake() => {
            session.unconfirmed_help = Some(input);
            None
        }
        // The game may have ended while the question stood.
        Input::TakeHelp(is_taken) => session.unconfirmed_help.take().filter(|help| is_taken && session.allows(help)),
        _ => Some(input),
    }
}

/// Gives the question that a hint needs.
fn apply(session: &mut Session, input: Input) -> Option<Command> {
    match (input, &mut session.room) {
        (Input::Open(game), _) => {
            session.game = *game;
            begin(session, None);
            if session.game.run_out.is_some() {
                begin_run_out(session);
            }
        }
        (Input::Enter(room), _) => begin(session, Some(*room)),
        (Input::LeaveRoom, _) => session.room = None,
        (Input::Room(input), Some(room)) => room.update(input),
        (Input::Undo, Some(room)) => room.update(room::Input::Intent(Intent::Takeback)),
        (Input::PlayOn, Some(room)) => room.update(room::Input::Intent(Intent::PlayOn)),
        (Input::Room(_), None) => {}
        (Input::Undo, None) => take_back(session),
        (Input::Redo, _) => play_again(session),
        (Input::PlayOn, None) => {
            session.game.history.play_on();
            end_turn(session, Vec::new());
        }
        (Input::EndEarly, _) => {
            session.game.history.end_at_blockade();
            session.game.undone.clear();
            session.finished = None;
            end_turn(session, Vec::new());
        }
        (Input::GiveUp, _) => {
            ladder::give_up(&mut session.game);
            end_turn(session, Vec::new());
        }
        (Input::LeaveLadder, _) => session.game.ladder_id = None,
        (Input::TakeHelp(_), _) => {}
        (Input::RunOut, _) => begin_run_out(session),
        (Input::LookAt(moves), _) => past::look_at(session, moves),
        (Input::Touch(touch), _) => {
            if let Some(route) = session.picker.touch(touch, &session.game, session.may_move()) {
                let travels = session.picker.travels.clone();
                play(session, route, travels);
            }
        }
        (Input::Prefer(preferences), _) => {
            session.preferences = preferences;
            session.picker.confirms_moves = preferences.confirm_moves;
            if !preferences.confirm_moves {
                session.picker.path.truncate(1);
            }
        }
        (Input::Saved(result), _) => session.storage_fault = result.err(),
        (Input::InView(is_in_view), _) => session.is_in_view = is_in_view,
        (Input::Pause, _) => session.computer = Computer::Paused,
        (Input::Resume, _) if matches!(session.computer, Computer::Thinking(_)) => {}
        (Input::Resume, _) => session.computer = Computer::Idle,
        (Input::Hint, _) => return ask_for_hint(session),
        (Input::Answer { id, reply }, _) => {
            let route = reply.and_then(|answer| EngineError::check(session.game.position(), &answer));
            if session.hint == Some(Hint::Asked(id)) { take_hint(session, route) } else { take_move(session, route) }
        }
    }
    None
}

fn begin(session: &mut Session, room: Option<room::Room>) {
    session.room = room;
    session.finished = None;
    session.unconfirmed_help = None;
    session.storage_fault = None;
    end_turn(session, Vec::new());
}

fn begin_run_out(session: &mut Session) {
    if let Some(run_out) = run_out::of(&session.game) {
        session.finished = Some(mem::replace(&mut session.game, run_out));
        end_turn(session, Vec::new());
    }
}

/// Forgets all that belonged to the turn being left, and with it any question still out.
fn end_turn(session: &mut Session, travels: Vec<Travel>) {
    session.picker.reset(travels);
    session.hint = None;
    session.computer = Computer::Idle;
}

fn play(session: &mut Session, route: Route, travels: Vec<Travel>) {
    session.game.history.play(&route.clone().into()).expect("a route is a legal move");
    session.game.undone.clear();
    if let Some(room) = &mut session.room {
        turns::propose_move(room, route);
    }
    if !session.game.is_run_out && session.finished.take().is_some() {
        session.game.aids.undo = true;
        session.game.ladder_id = None;
    }
    end_turn(session, travels);
}

/// A result stands: going back past it only looks, until another move is played.
fn take_back(session: &mut Session) {
    // Only the start of a run-out has no move to take back.
    if let Some(finished) = session.finished.take_if(|_| !undo::can_undo(&session.game)) {
        session.game = finished;
        session.game.run_out = None;
        return end_turn(session, Vec::new());
    }
    let before = session.game.clone();
    let travels = undo::undo(&mut session.game);
    if before.is_over() || result::is_won(&before) && !result::is_won(&session.game) {
        session.finished.get_or_insert(before);
    } else if session.finished.is_none() && !result::is_won(&before) {
        session.game.aids.undo = true;
    }
    end_turn(session, travels);
}

fn play_again(session: &mut Session) {
    let travels = undo::redo(&mut session.game);
    let is_reached =
        |finished: &mut Match| !session.game.is_run_out && session.game.undone.len() <= finished.undone.len();
    if let Some(finished) = session.finished.take_if(is_reached) {
        session.game = finished;
    }
    end_turn(session, travels);
}

/// Shows the room's game, with the marbles hopping to where they now stand.
fn follow_room(session: &mut Session) -> Vec<Command> {
    let Some(room) = &mut session.room else { return Vec::new() };
    let effects = room.settle();
    if let Some(game) = turns::game_to_show(room) {
        if game.history != session.game.history {
            let is_same_game = game.series == session.game.series;
            let travels =
                if is_same_game { history::travels(&session.game.history, &game.history) } else { Vec::new() };
            end_turn(session, travels);
        }
        session.game = game;
        if !session.may_move() {
            session.picker.path.clear();
        }
        if !session.allows(&Input::Hint) {
            session.hint = None;
        }
    }
    let command = |effect: Effect| match effect {
        Effect::Save => Command::Save,
        Effect::Send(message) => Command::Send(message),
        Effect::Reconnect => Command::Reconnect,
        Effect::Alert(notice) => Command::Alert(notice),
    };
    effects.into_iter().map(command).collect()
}

/// The computer whose move this device should find now, and how long it should wait first.
fn computer_turn(session: &Session) -> Option<(Strength, u32)> {
    match (&session.room, session.game.lineup[session.game.position().to_move()].control) {
        (Some(room), _) => turns::computer_turn(room),
        (None, Control::Computer(level)) if session.is_in_view && !session.game.is_over() => Some((level, 0)),
        (None, _) => None,
    }
}

fn ask_computer(session: &mut Session) -> Option<Command> {
    let (level, delay_ms) = computer_turn(session).filter(|_| session.computer == Computer::Idle)?;
    session.questions_asked += 1;
    let (id, position) = (session.questions_asked, Box::new(*session.game.position()));
    session.computer = Computer::Thinking(id);
    Some(Command::Think { id, position, level, after_hops: session.picker.hops_in_the_air(), delay_ms })
}

fn take_move(session: &mut Session, route: Result<Route, EngineError>) {
    match (route, &mut session.room) {
        (Err(cause), _) => session.computer = Computer::Failed(cause),
        // Another device's move may get there first, so this one is not shown until it is confirmed.
        (Ok(route), Some(room)) => turns::propose_computer_move(room, route),
        (Ok(route), None) => {
            let travel = route.holes().to_vec();
            play(session, route, vec![travel]);
        }
    }
}

fn ask_for_hint(session: &mut Session) -> Option<Command> {
    // A marble in hand would hide the hint, or its words.
    session.picker.path.clear();
    session.picker.refusal = None;
    if matches!(session.hint, Some(Hint::Asked(_) | Hint::Shown(_))) {
        return None;
    }
    // The warning is given once, whatever comes of the search.
    session.game.aids.hints |= session.game.is_rating_at_stake();
    session.questions_asked += 1;
    let (id, position) = (session.questions_asked, Box::new(*session.game.position()));
    session.hint = Some(Hint::Asked(id));
    Some(Command::Think { id, position, level: Strength::Hard, after_hops: 0, delay_ms: 0 })
}

fn take_hint(session: &mut Session, route: Result<Route, EngineError>) {
    if route.is_ok() {
        // What comes after the win takes nothing from it.
        session.game.aids.hints |= !result::is_won(&session.game);
        if let Some(room) = &mut session.room {
            turns::declare_hint(room);
        }
    }
    session.hint = Some(route.map_or_else(Hint::Failed, Hint::Shown));
}
