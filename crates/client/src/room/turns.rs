//! Whose move it is in a room, and which page supplies it.

use sternhalma_ai::Strength;
use sternhalma_rules::{Route, Seat};

use super::{action::Action, client::Room, log, state::State};
use crate::game::Match;

/// How long each connected player leaves a computer's move to those in lower chairs.
const HEAD_START_MS: u32 = 3_000;
/// Moves for a person whose time has run out.
const AFTER_TIMEOUT: Strength = Strength::Easy;

pub fn can_take_back(room: &Room) -> bool {
    let can = |state: &State| state.offer.is_none() && state.before_last_move(state.you).is_some();
    room.state().is_some_and(can) && room.is_connected() && room.drafts().is_empty()
}

pub fn may_move(room: &Room, seat: Seat) -> bool {
    let is_resigning = drafted(room).any(|(_, action)| matches!(action, Action::Resign(_)));
    room.state().is_some_and(|state| state.plays(state.you, seat)) && !has_pending_move(room) && !is_resigning
}

pub fn has_pending_move(room: &Room) -> bool {
    drafted(room).any(|(_, action)| action.is_move())
}

/// The computer that is due to move, whichever page supplies the move.
pub fn due_computer(room: &Room) -> Option<Strength> {
    let state = room.state().filter(|state| room.is_connected() && !state.game.is_over())?;
    let computer = state.computer_for(state.game.position().to_move()).filter(|_| !state.is_held_by_offer());
    computer.or(room.is_time_up().then_some(AFTER_TIMEOUT))
}

/// The computer whose move this page should supply, and how long to leave it to the others first.
pub fn computer_turn(room: &Room) -> Option<(Strength, u32)> {
    let (state, level) = room.state().zip(due_computer(room))?;
    let mut present = Vec::new();
    for holder in room.presence.seats.iter().filter_map(|&chair| state.seats.places().get(chair)?.holder()) {
        if !present.contains(&holder) {
            present.push(holder);
        }
    }
    // The page of someone who has let their time run out may be asleep.
    let mover = state.place(state.game.position().to_move()).holder();
    if let Some(late) = present.iter().position(|&holder| Some(holder) == mover && room.is_time_up()) {
        present[late..].rotate_left(1);
    }
    let rank = present.iter().position(|&holder| holder == state.you)?;
    let is_free = room.drafts().is_empty() && room.refusal.is_none();
    is_free.then_some((level, rank as u32 * HEAD_START_MS))
}

/// A person's own move is on the board before the relay confirms it.
pub fn game_to_show(room: &Room) -> Option<Match> {
    let state = room.state()?;
    let mut game = state.game.clone();
    if let Some((at, Action::Move(written))) = drafted(room).find(|(_, action)| action.is_move())
        && state.moved_at <= at
        && game.history.play(&written).is_ok()
    {
        game.pass_while_blocked();
    }
    Some(game)
}

pub fn allows_hints(room: &Room) -> bool {
    room.state().is_some_and(|state| state.allows_hints)
}

/// The same, counting this page's own change that the relay has yet to confirm.
pub fn will_allow_hints(room: &Room) -> bool {
    let switch = |(_, action)| if let Action::AllowHints(is_allowed) = action { Some(is_allowed) } else { None };
    drafted(room).filter_map(switch).last().unwrap_or_else(|| allows_hints(room))
}

/// The first hint marks the game, for everyone.
pub fn declare_hint(room: &mut Room) {
    if room.state().is_some_and(|state| log::allows(state, &Action::Hint)) {
        room.propose(Action::Hint.into());
    }
}

pub fn propose_move(room: &mut Room, route: Route) {
    room.dropped = None;
    room.unused_link = None;
    room.propose(Action::Move(route.into()).into());
}

pub fn propose_computer_move(room: &mut Room, route: Route) {
    let action = if room.is_time_up() { Action::Timeout } else { Action::Computer };
    room.propose(action(route.into()).into());
}

/// Each with the log's length when it was decided on.
fn drafted(room: &Room) -> impl Iterator<Item = (usize, Action)> {
    room.drafts().iter().filter_map(|draft| Some((draft.at, Action::of(&draft.event)?)))
}
