use std::time::Duration;

use leptos::prelude::*;

use super::desk::{Desk, Remark};
use crate::{
    browser::{App, shell},
    session::{Exercise, Input, Stage, Step},
};

/// Long enough to see a move, even at the instant speed.
const LEAST_PAUSE_MS: u32 = 450;

/// An exercise's board, with what to do above its remark and `children` below.
#[component]
pub fn ExerciseDesk(
    app: App,
    title: &'static str,
    #[prop(optional)] parent: Option<&'static str>,
    exercise: RwSignal<Exercise>,
    brief: AnyView,
    children: Children,
) -> impl IntoView {
    let sight = Memo::new(move |_| exercise.read().sight());
    Effect::new(move || {
        if let Some((beat, hops)) = exercise.read().pause() {
            let pause = app.settings().read_untracked().speed.travel_ms(hops) + LEAST_PAUSE_MS;
            let tick = move || _ = exercise.try_update(|exercise| exercise.update(Step::Tick(beat)));
            set_timeout(tick, Duration::from_millis(pause.into()));
        }
    });
    Effect::new(move |earlier: Option<Stage>| {
        let stage = exercise.read().stage();
        if stage == Stage::Solved && earlier != Some(stage) {
            // So that Enter goes on.
            shell::focus_soon(".panel .onward");
        }
        stage
    });
    let on_touch = Callback::new(move |input| {
        exercise.write().update(if input == Input::Undo { Step::Undo } else { Step::Touch(input) });
    });
    view! {
        <Desk app title parent sight on_touch>
            <div class="brief">{brief}</div>
            <Remark sight />
            {children()}
        </Desk>
    }
}

/// A button that takes `step`. It stays in place, and so keeps the focus, when there is nothing to undo.
pub fn step_button(exercise: RwSignal<Exercise>, words: &'static str, step: Step) -> impl IntoView {
    let is_undo = step == Step::Undo;
    let is_idle = move || if is_undo && !exercise.read().can_undo() { "true" } else { "false" };
    view! { <button class="button" aria-disabled=is_idle on:click=move |_| exercise.write().update(step.clone())>{words}</button> }
}

/// The class of the way on, which stands out once the exercise is done.
pub fn onward_class(exercise: RwSignal<Exercise>) -> &'static str {
    if exercise.read().stage() == Stage::Solved { "button onward primary" } else { "button onward" }
}
