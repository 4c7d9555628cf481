use leptos::prelude::*;
use sternhalma_client::{
    app::Input,
    learn::{Stage, Step},
    view::{Message, StudyView},
};

use super::layout::{Remark, StudyLayout};
use crate::{
    browser::{Store, shell},
    words::say,
};

/// An exercise's board, with what to do above its remark and `children` below.
#[component]
pub fn ExerciseLayout(
    store: Store,
    title: Message,
    #[prop(optional)] parent: Option<&'static str>,
    brief: AnyView,
    children: Children,
) -> impl IntoView {
    let study = store.select_on_screen(|app| Some(StudyView::of_exercise(&app.study()?.exercise)))?;
    let is_solved = is_solved(store);
    Effect::new(move || {
        if is_solved.get() {
            // So that Enter goes on.
            shell::focus_soon(".panel .onward");
        }
    });
    let on_touch = Callback::new(move |touch| store.send(Input::Exercise(Step::Touch(touch))));
    Some(view! {
        <StudyLayout store title parent study on_touch on_undo=move || store.send(Input::Exercise(Step::Undo))>
            <div class="brief">{brief}</div>
            <Remark study on_touch />
            {children()}
        </StudyLayout>
    })
}

pub fn is_solved(store: Store) -> Memo<bool> {
    store.select(|app| app.study().is_some_and(|study| study.exercise.stage() == Stage::Solved))
}

/// A button that takes `step`. It stays in place, and so keeps the focus, when there is nothing to undo.
pub fn step_button(store: Store, words: Message, step: Step) -> impl IntoView {
    let is_undo = step == Step::Undo;
    let is_idle = store.select(move |app| is_undo && !app.study().is_some_and(|study| study.exercise.can_undo()));
    let take = move |_| store.send(Input::Exercise(step.clone()));
    view! { <button class="button" aria-disabled=move || is_idle.get().to_string() on:click=take>{say(words)}</button> }
}
