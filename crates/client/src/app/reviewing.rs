//! A review on the screen: its timer, and its analysis in storage.

use super::{
    command::{Command, Context},
    device::Device,
    input::Input,
    storage::{self, REVIEWS_KEY},
};
use crate::{
    formats::{KeptReviews, Preferences, Stored},
    game::Match,
    learn::{Finding, Review, ReviewInput},
};

/// Long enough to take in a move of the better line, even at the instant speed.
const PAUSE_MS: u32 = 700;

pub fn open(game: Match, shown: usize, device: &dyn Device) -> Review {
    let answers = storage::load(device, REVIEWS_KEY).map_or(Vec::new(), |kept: KeptReviews| kept.answers(&game));
    let mut review = Review::new(game);
    review.restore(answers);
    review.update(ReviewInput::Go(shown), Preferences::default());
    review
}

pub fn update(review: &mut Review, input: ReviewInput, preferences: Preferences, cx: &mut Context) {
    let (pause_before, (done_before, _)) = (review.pause(), review.progress());
    review.update(input, preferences);
    if let Some((beat, hops)) = review.pause().filter(|&pause| Some(pause) != pause_before) {
        cx.commands.push(Command::Later(cx.speed.travel_ms(hops) + PAUSE_MS, Input::Review(ReviewInput::Tick(beat))));
    }
    let (done, all) = review.progress();
    if done == all && done > done_before {
        let mut kept: KeptReviews = storage::load(cx.device, REVIEWS_KEY).unwrap_or_default();
        kept.keep(review.game(), review.findings.iter().map(Finding::to_answer).collect());
        // It can all be worked out again, so what cannot be read is written over, and a failure is no matter.
        let _ = cx.device.storage().write(REVIEWS_KEY, &kept.to_json());
    }
}
