use leptos::prelude::*;

use crate::{
    browser::{Analyst, shell, speech},
    session::{Inquiry, Review, ReviewInput},
};

/// Keeps the worker busy for as long as the review has questions, and shows how far it is.
#[component]
pub fn Analysis(review: RwSignal<Review>) -> impl IntoView {
    let analyst = StoredValue::new_local(Analyst::default());
    Effect::new(move |earlier: Option<Option<Inquiry>>| {
        let inquiry = review.read().inquiry();
        match inquiry {
            _ if earlier == Some(inquiry) => {}
            Some(inquiry) => analyst.read_value().ask(inquiry, move |answer| {
                review.try_update(|review| review.update(ReviewInput::Answer(answer)));
            }),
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
