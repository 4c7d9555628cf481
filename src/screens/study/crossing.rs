use leptos::prelude::*;

use super::{
    exercise::{ExerciseDesk, step_button},
    puzzle::SaveFault,
};
use crate::{
    browser::{App, progress},
    session::{FEWEST_TO_CROSS, Progress, Stage, Step},
};

#[component]
pub fn Crossing(app: App) -> impl IntoView {
    let known = RwSignal::new(progress::load());
    let (exercise, fault) = (RwSignal::new(known.read_untracked().crossing()), RwSignal::new(None));
    Effect::new(move || {
        let before = known.get_untracked();
        known.write().note_crossing(&exercise.read());
        if *known.read_untracked() != before {
            fault.set(progress::change(|progress| progress.note_crossing(&exercise.read_untracked())).err());
        }
    });
    let is_shown = move || matches!(exercise.read().stage(), Stage::Showing | Stage::Shown);
    let toggle = move |_| {
        if untrack(is_shown) {
            exercise.set(known.read_untracked().crossing());
        } else {
            exercise.write().update(Step::Show);
        }
    };
    let brief = view! {
        <h2>"The solo crossing"</h2>
        <p>"Take all ten marbles across, in as few moves as you can. "<b>{move || scores(&known.read())}</b></p>
    };
    view! {
        <ExerciseDesk app title="Puzzles" parent="#/puzzles" exercise brief=brief.into_any()>
            <div class="actions">
                {step_button(exercise, "Undo", Step::Undo)}
                <button class="button" hidden=is_shown on:click=move |_| exercise.write().update(Step::Restart)>"Restart"</button>
                <button class="button" on:click=toggle>{move || if is_shown() { "Back to my crossing" } else { "Solution" }}</button>
            </div>
            <SaveFault fault />
            <small>"George Bell proved in 2009 that no crossing is shorter."</small>
        </ExerciseDesk>
    }
}

pub fn scores(progress: &Progress) -> String {
    let best = progress.best_crossing.map(|moves| format!("Your best is {moves}. ")).unwrap_or_default();
    format!("{best}The fewest possible is {FEWEST_TO_CROSS} moves.")
}
