use leptos::prelude::*;

use super::{
    crossing::scores,
    puzzle::{LAST_OPENED, link},
};
use crate::{
    browser::{App, progress, shell, today},
    screens::page_header::PageHeader,
    session::{Progress, Puzzle},
};

#[component]
pub fn PuzzleList(app: App) -> impl IntoView {
    let (progress, daily) = (progress::load(), Puzzle::of_the_day(today()));
    if let Some(number) = LAST_OPENED.take() {
        shell::focus_soon(&format!(".tiles [href$='/{number}']"));
    }
    let feature = |href: String, name: &'static str, detail: String| {
        view! { <a class="card feature" href=href><h2>{name}</h2><p class="muted">{detail}</p></a> }
    };
    view! {
        <main class="page puzzles">
            <PageHeader app title="Puzzles" />
            <div class="features">
                {feature(link(&daily), "Puzzle of the day", format!("{} · {}", daily.grade, describe(&daily, &progress)))}
                {feature("#/puzzles/crossing".to_owned(), "The solo crossing", scores(&progress))}
            </div>
            {Puzzle::GRADES.into_iter().map(|grade| shelf(grade, &progress)).collect_view()}
        </main>
    }
}

fn shelf(grade: &'static str, progress: &Progress) -> impl IntoView + use<> {
    let puzzles: Vec<Puzzle> = Puzzle::all().filter(|puzzle| puzzle.grade == grade).collect();
    let solved = puzzles.iter().filter(|puzzle| progress.has_solved(puzzle.number)).count();
    let tile = |puzzle: &Puzzle| {
        let class = if progress.has_solved(puzzle.number) { "solved" } else { "" };
        let name = format!("{}: {}", puzzle.number, describe(puzzle, progress));
        view! { <li><a class=class href=link(puzzle) title=name.clone() aria-label=name>{puzzle.number}</a></li> }
    };
    view! {
        <section class="card" aria-label=grade>
            <h2>{grade}<small>{format!(" {solved} of {} solved", puzzles.len())}</small></h2>
            <ol class="tiles">{puzzles.iter().map(tile).collect_view()}</ol>
        </section>
    }
}

fn describe(puzzle: &Puzzle, progress: &Progress) -> String {
    puzzle.heading() + if progress.has_solved(puzzle.number) { ", solved" } else { "" }
}
