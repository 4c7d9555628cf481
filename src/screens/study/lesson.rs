use leptos::prelude::*;

use super::exercise::ExerciseDesk;
use crate::{
    browser::{App, shell},
    session::{Chapter, Exercise, LESSON, Stage},
};

#[component]
pub fn Lesson(app: App, first: usize) -> impl IntoView {
    let index = RwSignal::new(first);
    let chapter = move || LESSON[index.get()];
    let is_last = move || index.get() + 1 == LESSON.len();
    let exercise = RwSignal::new(Exercise::new(LESSON[first].task()));
    let go_on = move |_| {
        if untrack(is_last) {
            app.change_settings(|settings| settings.knows_the_rules = true);
            return app.play_from(Chapter::first_game());
        }
        *index.write() += 1;
        app.bookmark(&format!("#/learn/{}", index.get_untracked() + 1));
        exercise.set(Exercise::new(untrack(chapter).task()));
        shell::focus_soon(".brief h2");
    };
    let brief = view! {
        <h2 tabindex="-1">{move || chapter().heading}<small>{move || format!(" {} of {}", index.get() + 1, LESSON.len())}</small></h2>
        <p>{move || chapter().ask}<span class="unseen">{move || format!(" The move is {}.", chapter().play)}</span></p>
    };
    view! {
        <ExerciseDesk app title="Learn to play" exercise brief=brief.into_any()>
            <button class="button onward primary" hidden=move || exercise.read().stage() != Stage::Solved on:click=go_on>
                {move || if is_last() { "Play against Easy" } else { "Next" }}
            </button>
        </ExerciseDesk>
    }
}
