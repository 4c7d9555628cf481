//! Looking at an earlier position, which changes nothing in the game.

use super::{
    input::{Gesture, Input, Touch},
    session::Session,
};
use crate::game::history;

pub fn look_at(session: &mut Session, moves: usize) {
    let wanted = history::after_moves(&session.game.history, moves);
    let shown = session.shown_game();
    session.picker.reset(history::travels(&shown.history, &wanted));
    session.past = (wanted != session.game.history).then(|| session.game.with_history(wanted));
}

/// Acting on the game brings it back. Gives what is left to do of `input`.
pub fn return_for(session: &mut Session, input: Input) -> Input {
    match input {
        // The marble that was meant may be elsewhere by now.
        Input::Touch(Touch::Board(Gesture::Tap(_))) if session.past.is_some() => return Input::LookAt(usize::MAX),
        Input::Open(_)
        | Input::Enter(_)
        | Input::Touch(Touch::Typed(_))
        | Input::Undo
        | Input::Redo
        | Input::Hint
        | Input::PlayOn
        | Input::EndEarly
        | Input::GiveUp
        | Input::RunOut => session.past = None,
        _ => {}
    }
    input
}

/// A takeback or a rematch in a room can leave no such position in the game.
pub fn forget_if_gone(session: &mut Session) {
    let game = &session.game;
    session.past.take_if(|past| {
        let shared = history::shared_moves(&past.history, &game.history);
        shared < past.history.turns().len() || shared == game.history.turns().len() || past.series != game.series
    });
}
