use leptos::prelude::*;

use crate::{
    browser::{Analyst, shell, speech},
    session::{Inquiry, Review, ReviewInput},
};

/// The page is redrawn after this much thought. A long game's answers come a hundred a second.
const REDRAW_AFTER_MS: u32 = 150;

/// Keeps the worker busy for as long as the review has questions, and shows how far it is.
#[component]
pub fn Analysis(review: RwSignal<Review>) -> impl IntoView {
    let analyst = StoredValue::new_local(Analyst::default());
    let (answered, unseen_ms) = (Trigger::new(), StoredValue::new(0));
    let take = move |answer: ReviewInput, ms: u32| {
        let is_last = review.try_update_untracked(|review| {
            review.update(answer);
            review.inquiry().is_none()
        })?;
        *unseen_ms.write_value() += ms;
        answered.notify();
        (is_last || unseen_ms.get_value() >= REDRAW_AFTER_MS).then(|| {
            unseen_ms.set_value(0);
            review.notify();
        })
    };
    Effect::new(move |earlier: Option<Option<Inquiry>>| {
        answered.track();
        let inquiry = review.read().inquiry();
        match inquiry {
            _ if earlier == Some(inquiry) => {}
            Some(inquiry) => {
                analyst.read_value().ask(inquiry, move |answer| _ = take(ReviewInput::Answer(answer), inquiry.ms));
            }
            None => analyst.read_value().stop(),
        }
        inquiry
    });

    let progress = move || review.read().progress();
    let (is_done, halt) = (move || progress().0 == progress().1, move || review.read().halt());
    Effect::new(move |was_done: Option<bool>| {
        if is_done() && was_done == Some(false) {
            speech::announce("The analysis is done.");
            if document().active_element().is_some_and(|focused| focused.matches(".analysis *") == Ok(true)) {
                shell::focus(".helm .button");
            }
        }
        is_done()
    });
    let toggle = move |_| {
        let input = if untrack(halt).is_some() { ReviewInput::Resume } else { ReviewInput::Cancel };
        review.write().update(input);
    };
    view! {
        <div class="analysis" hidden=move || is_done() && halt().is_none()>
            <label>
                <small>{move || halt().unwrap_or_else(|| format!("Analysing: {} of {} moves", progress().0, progress().1))}</small>
                <progress value=move || progress().0 max=untrack(progress).1></progress>
            </label>
            <button class="button" on:click=toggle>{move || if halt().is_some() { "Resume" } else { "Cancel" }}</button>
        </div>
    }
}
