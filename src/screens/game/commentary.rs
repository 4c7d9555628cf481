use leptos::prelude::*;

use crate::{
    browser::{App, sound, speech},
    session::{Narrator, Report},
};

/// Speaks and sounds what happens, for as long as the game is on the screen.
pub fn follow(app: App, afterwards: Trigger) {
    let mut narrator = Narrator::default();
    Effect::new(move || {
        afterwards.track();
        let news = narrator.follow(&app.session().read_untracked());
        news.sentences.iter().for_each(|sentence| speech::announce(sentence));
        if let Some(tune) = news.tune.filter(|_| app.preferences().sound) {
            sound::play(&tune.notes(app.settings().read_untracked().speed));
        }
    });
}

pub fn tell(app: App, report: Report) {
    speech::announce(&app.session().read_untracked().report(report));
}
