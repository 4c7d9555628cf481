use std::cell::Cell;

use leptos::prelude::*;

use super::exercise::{ExerciseDesk, onward_class, step_button};
use crate::{
    browser::{App, progress},
    session::{Exercise, Puzzle, Stage, Step, StorageFault},
};

thread_local! {
    /// The number of the puzzle that was open last, which the list then shows.
    pub static LAST_OPENED: Cell<Option<usize>> = const { Cell::new(None) };
}

#[component]
pub fn PuzzlePage(app: App, puzzle: Puzzle) -> impl IntoView {
    LAST_OPENED.set(Some(puzzle.number));
    let exercise = RwSignal::new(Exercise::new(puzzle.task()));
    let fault = RwSignal::new(None);
    Effect::new(move || {
        if exercise.read().stage() == Stage::Solved {
            fault.set(progress::change(|progress| progress.solve(puzzle.number)).err());
        }
    });
    let known = progress::load();
    let next = puzzle.next_unsolved(&known).map_or("#/puzzles".to_owned(), |next| link(&next));
    let solved = if known.has_solved(puzzle.number) { " · solved" } else { "" };
    let has_several_moves = puzzle.task().line().len() > 1;
    let brief = view! {
        <h2>{puzzle.heading()}<small>{format!(" No. {} · {}{solved}", puzzle.number, puzzle.grade)}</small></h2>
        <p>{puzzle.ask()}</p>
    };
    view! {
        <ExerciseDesk app title="Puzzles" parent="#/puzzles" exercise brief=brief.into_any()>
            <div class="actions">
                {has_several_moves.then(|| step_button(exercise, "Undo", Step::Undo))}
                {step_button(exercise, "Restart", Step::Restart)}
                {step_button(exercise, "Solution", Step::Show)}
                <a class=move || onward_class(exercise) href=next>"Next"</a>
            </div>
            <SaveFault fault />
        </ExerciseDesk>
    }
}

#[component]
pub fn SaveFault(fault: RwSignal<Option<StorageFault>>) -> impl IntoView {
    move || fault.get().map(|fault| view! { <p class="warning" role="alert">{fault.sentence()}</p> })
}

pub fn link(puzzle: &Puzzle) -> String {
    format!("#/puzzles/{}", puzzle.number)
}
