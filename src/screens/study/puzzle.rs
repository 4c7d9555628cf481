use leptos::prelude::*;
use sternhalma_client::{
    learn::{Puzzle, Step},
    view::{Message, study},
};

use super::{
    daily::daily_puzzle,
    exercise::{ExerciseLayout, is_solved, step_button},
    place,
    progress_warning::ProgressWarning,
};
use crate::{browser::Store, words::say};

#[component]
pub fn PuzzlePage(store: Store, puzzle: Puzzle, was_solved: bool) -> impl IntoView {
    place::open(link(&puzzle));
    let next = store.select(move |app| {
        Puzzle::next(app.progress(), Some(puzzle)).map_or("#/puzzles".to_owned(), |next| link(&next))
    });
    let analysis = store.select(|app| app.study()?.analysis_link());
    let daily = daily_puzzle();
    let facts = move || {
        let facts = [
            Some(Message::PuzzleNumber { number: puzzle.number }),
            Some(study::grade(puzzle.grade)),
            (daily.get() == puzzle).then_some(Message::PuzzleOfTheDay),
            was_solved.then_some(Message::Solved),
        ];
        say(Message::with_dots(facts.into_iter().flatten()))
    };
    let has_several_moves = puzzle.moves() > 1;
    let (heading, ask) = study::puzzle(&puzzle);
    let brief = view! { <h2>{say(heading)}<small>" "{facts}</small></h2><p>{say(ask)}</p> };
    view! {
        <ExerciseLayout store title=Message::Puzzles parent="#/puzzles" brief=brief.into_any()>
            <div class="actions">
                {has_several_moves.then(|| step_button(store, Message::Undo, Step::Undo))}
                {step_button(store, Message::Restart, Step::Restart)}
                {step_button(store, Message::Solution, Step::Show)}
                <a class="button onward" class:primary=is_solved(store) href=next>{say(Message::Next)}</a>
            </div>
            <a class="button" hidden=move || analysis.read().is_none() href=analysis>{say(Message::Analyse)}</a>
            <ProgressWarning store />
        </ExerciseLayout>
    }
}

pub fn link(puzzle: &Puzzle) -> String {
    format!("#/puzzles/{}", puzzle.number)
}
