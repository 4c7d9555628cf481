//! Spreads the drawing of one change over several frames, so that none is long and the first has only the board in it.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, time::Duration};

use leptos::prelude::*;

thread_local! {
    static WAITING: RefCell<VecDeque<Rc<Trigger>>> = const { RefCell::new(VecDeque::new()) };
}

/// Fires after each change that `track` sees, in a frame of its own. A hidden tab draws no frames.
pub fn following(track: impl Fn() + 'static) -> Trigger {
    // Boxed, so that the page holds one copy of the effect.
    follow(Box::new(track))
}

fn follow(track: Box<dyn Fn()>) -> Trigger {
    let trigger = Trigger::new();
    let ticket = Rc::new(trigger);
    Effect::new(move || {
        track();
        let is_waiting = Rc::strong_count(&ticket) > 1;
        if !is_waiting {
            WAITING.with_borrow_mut(|waiting| {
                waiting.is_empty().then(await_frame);
                waiting.push_back(Rc::clone(&ticket));
            });
        }
    });
    trigger
}

fn await_frame() {
    let fire_next = || {
        let (next, has_more) = WAITING.with_borrow_mut(|waiting| (waiting.pop_front(), !waiting.is_empty()));
        has_more.then(await_frame);
        next.inspect(|trigger| trigger.notify());
    };
    request_animation_frame(move || set_timeout(fire_next, Duration::ZERO));
}
