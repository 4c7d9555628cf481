//! Undo and redo, which go from one person's decision to the next.

use sternhalma_rules::{Move, Route, Seat};

use super::{
    control::Control,
    history::{Travel, backwards},
    state::Match,
};

pub fn can_undo(game: &Match) -> bool {
    game.resigned.is_empty() && game.history.turns().any(|(seat, route)| is_decision(game, seat, route))
}

pub fn undo(game: &mut Match) -> Vec<Travel> {
    let mut travels = Vec::new();
    while let Some(route) = game.history.undo() {
        let reached_decision = is_decision(game, game.position().to_move(), &route);
        travels.push(backwards(&route));
        game.undone.push(route);
        if reached_decision {
            break;
        }
    }
    travels
}

pub fn redo(game: &mut Match) -> Vec<Travel> {
    let mut travels = Vec::new();
    game.history.play_on();
    while let Some(route) = game.undone.pop() {
        travels.push(route.holes().to_vec());
        game.history.play(&route.into()).expect("it was legal when it was taken back");
        if !game.undone.is_empty() {
            game.history.play_on();
        }
        if game.undone.last().is_some_and(|next| is_decision(game, game.position().to_move(), next)) {
            break;
        }
    }
    travels
}

fn is_decision(game: &Match, seat: Seat, route: &Route) -> bool {
    game.lineup[seat].control == Control::Human && route.to_move() != Move::Pass
}
