use leptos::prelude::*;
use sternhalma_client::{
    formats::Progress,
    learn::{Grade, Puzzle},
    view::{Message, study, task_picture},
};

use super::{crossing, daily::daily_puzzle, place, progress_warning::ProgressWarning, puzzle::link};
use crate::{
    board::Board,
    browser::{Store, clock::today},
    screens::page_header::PageHeader,
    words::say,
};

#[component]
pub fn PuzzleList(store: Store) -> impl IntoView {
    let (progress, daily) = (store.select(|app| app.progress().clone()), daily_puzzle());
    place::restore();
    let about_daily = move || {
        let facts = [study::grade(daily.get().grade), study::about_puzzle(&daily.get(), &progress.read())];
        say(Message::with_dots(facts.into_iter().chain(study::streak(&progress.read(), today()))))
    };
    view! {
        <main class="page puzzles">
            <PageHeader store title=Message::Puzzles />
            <ProgressWarning store />
            <div class="features" on:click=|_| place::leave(".features")>
                {move || lead(Puzzle::next(&progress.read(), None), daily.get())}
                <a class="card feature" href=move || link(&daily.get())>
                    <h2>{say(Message::PuzzleOfTheDay)}</h2>
                    <p class="muted">{about_daily}</p>
                </a>
                <a class="card feature" href=crossing::LINK>
                    <h2>{say(Message::Crossing)}</h2>
                    <p class="muted">{move || say(study::crossing_scores(&progress.read()))}</p>
                </a>
            </div>
            {Grade::ALL.map(|grade| shelf(grade, progress))}
        </main>
    }
}

/// The puzzle to do next, on its board. Once all are solved that is the puzzle of the day.
fn lead(unsolved: Option<Puzzle>, daily: Puzzle) -> impl IntoView {
    let puzzle = unsolved.unwrap_or(daily);
    let (heading, ask) = study::puzzle(&puzzle);
    let facts = Message::with_dots([Message::PuzzleNumber { number: puzzle.number }, study::grade(puzzle.grade)]);
    view! {
        <section class="card lead">
            <Board scene=task_picture(&puzzle.task()) description=Message::PuzzlePicture { number: puzzle.number } />
            <div>
                <h2>{say(heading)}<small>" "{say(facts)}</small></h2>
                <p class="muted">{say(if unsolved.is_some() { ask } else { Message::AllSolved })}</p>
                <a class="button primary" href=link(&puzzle)>{say(Message::NextPuzzle)}</a>
            </div>
        </section>
    }
}

fn shelf(grade: Grade, progress: Memo<Progress>) -> impl IntoView {
    let puzzles = move || Puzzle::all().filter(move |puzzle| puzzle.grade == grade);
    let is_solved = move |puzzle: &Puzzle| progress.read().has_solved(puzzle.number);
    let count =
        move || say(Message::SolvedCount { solved: puzzles().filter(is_solved).count(), total: puzzles().count() });
    let tile = move |puzzle: Puzzle| {
        let about = move || Box::new(study::about_puzzle(&puzzle, &progress.read()));
        let name = move || say(Message::PuzzleTile { number: puzzle.number, about: about() });
        view! { <li><a class:solved=move || is_solved(&puzzle) href=link(&puzzle) title=name aria-label=name>{puzzle.number}</a></li> }
    };
    view! {
        <section class="card" aria-label=say(study::grade(grade))>
            <h2>{say(study::grade(grade))}<small>" "{count}</small></h2>
            <ol class="tiles" on:click=|_| place::leave(".tiles")>{puzzles().map(tile).collect_view()}</ol>
        </section>
    }
}
