use leptos::prelude::*;

use super::exercise::{ExerciseDesk, onward_class, step_button};
use crate::{
    browser::App,
    session::{Exercise, Step, TIPS, Tip},
};

#[component]
pub fn TipPage(app: App, index: usize) -> impl IntoView {
    let tip = TIPS[index];
    let exercise = RwSignal::new(Exercise::new(tip.task()));
    let (next, onward) =
        TIPS.get(index + 1).map_or(("#/puzzles".to_owned(), "Puzzles"), |next| (link(next), "Next tip"));
    let entry = move |other: &Tip| {
        view! { <li><a href=link(other) aria-current=(other.name == tip.name).then_some("page")>{other.heading}</a></li> }
    };
    let brief = view! { <h2>{tip.heading}<small>{format!(" {} of {}", index + 1, TIPS.len())}</small></h2><p>{tip.advice}" "<b>{tip.ask}</b></p> };
    view! {
        <ExerciseDesk app title="Strategy tips" exercise brief=brief.into_any()>
            <div class="actions">
                {step_button(exercise, "Watch", Step::Show)}
                {step_button(exercise, "Try it", Step::Restart)}
                <a class=move || onward_class(exercise) href=next>{onward}</a>
            </div>
            <nav aria-label="Tips"><ol class="card contents">{TIPS.iter().map(entry).collect_view()}</ol></nav>
        </ExerciseDesk>
    }
}

fn link(tip: &Tip) -> String {
    format!("#/tips/{}", tip.name)
}
