//! Keeps work out of the frame that answers a tap or shows a move.

use std::time::Duration;

use leptos::prelude::*;

/// Runs `act` in a task of its own, once the next frame has been drawn.
pub fn after_the_frame(act: impl FnOnce() + 'static) {
    // Boxed, so that the page holds one copy of the rest.
    let act: Box<dyn FnOnce()> = Box::new(act);
    request_animation_frame(move || set_timeout(act, Duration::ZERO));
}

/// Fires [`after_the_frame`] in which `track` last saw a change.
pub fn a_frame_behind(track: impl Fn() + 'static) -> Trigger {
    let behind = Trigger::new();
    Effect::new(move || {
        track();
        after_the_frame(move || behind.notify());
    });
    behind
}
