//! Turns the board to the next player, once the last one's marble has landed.

use std::time::Duration;

use leptos::{html, prelude::*};
use sternhalma_client::{formats::Speed, view::Scene};

use super::motion;

/// Long enough to see where the marble came down.
const GLANCE_MS: u32 = 250;

/// `scene` as it is to be drawn now.
pub fn turned_after_landing(scene: Signal<Scene>, speed: Signal<Speed>, board: NodeRef<html::Div>) -> Signal<Scene> {
    let shown = RwSignal::new(scene.read_untracked().turning);
    let turn = move || {
        // The board may have left the page meanwhile.
        let Some((wanted, is_animated)) = scene.try_with_untracked(|scene| (scene.turning, scene.turns_to_mover))
        else {
            return;
        };
        let sixths = (6 + wanted - std::mem::replace(&mut *shown.write(), wanted)) % 6;
        if let Some(board) =
            board.get_untracked().filter(|_| is_animated && sixths > 0 && speed.get_untracked() != Speed::Instant)
        {
            motion::spin(&board, sixths);
        }
    };
    Effect::new(move |earlier: Option<u8>| {
        let scene = scene.read();
        if earlier.is_some_and(|earlier| earlier != scene.turning) {
            let hops = scene.hops();
            let wait = speed.get_untracked().travel_ms(hops) + if hops > 0 { GLANCE_MS } else { 0 };
            set_timeout(turn, Duration::from_millis(wait.into()));
        }
        scene.turning
    });
    let drawn = move |_: Option<&Scene>| {
        let scene = scene.get();
        if scene.turns_to_mover { Scene { turning: shown.get(), ..scene } } else { scene }
    };
    Memo::new(drawn).into()
}
