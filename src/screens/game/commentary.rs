use leptos::prelude::*;
use sternhalma_client::{
    play::Session,
    view::{Message, Narrator},
};

use crate::browser::{Store, sound, speech};

/// Speaks and sounds what happens, for as long as the game is on the screen.
pub fn follow(store: Store) {
    let mut narrator = Narrator::default();
    Effect::new(move || {
        let (narration, speed) = store.watch(|app| (narrator.follow(app.session()), app.settings().speed));
        for sentence in &narration.sentences {
            speech::announce(sentence);
        }
        if let Some(cue) = narration.sound.filter(|_| store.preferences().sound) {
            sound::play(&cue.notes(speed));
        }
    });
}

pub fn tell(store: Store, report: fn(&Session) -> Message) {
    speech::announce(&store.peek(|app| report(app.session())));
}
