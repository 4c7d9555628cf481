//! The pages that teach. Each is a board with a panel beside it, but for the list of puzzles.

mod crossing;
mod desk;
mod exercise;
mod lesson;
mod puzzle;
mod puzzle_list;
mod review;
mod tips;

use leptos::prelude::*;
use sternhalma_rules::Excerpt;

use self::{
    crossing::Crossing, lesson::Lesson, puzzle::PuzzlePage, puzzle_list::PuzzleList, review::ReviewPage, tips::TipPage,
};
use super::broken_link::BrokenLink;
use crate::{
    browser::{App, Screen},
    session::{LESSON, Puzzle, TIPS, Topic},
};

#[component]
pub fn StudyScreen(app: App) -> impl IntoView {
    let missing = |kind: &str, name: &str, words: &'static str, href: &'static str| {
        let cause = format!("There is no {kind} called \"{}\".", Excerpt::of(name));
        view! { <BrokenLink app cause><a class="button" href=href>{words}</a></BrokenLink> }.into_any()
    };
    let Screen::Study(topic) = app.screen() else { return None };
    Some(match topic {
        Topic::Lesson(name) => {
            match (1..=LESSON.len()).position(|number| number.to_string() == name || name.is_empty()) {
                Some(first) => view! { <Lesson app first /> }.into_any(),
                None => missing("part of the lesson", &name, "The lesson", "#/learn"),
            }
        }
        Topic::Review(table) => view! { <ReviewPage app table=*table /> }.into_any(),
        Topic::Tips(name) => match TIPS.iter().position(|tip| tip.name == name || name.is_empty()) {
            Some(index) => view! { <TipPage app index /> }.into_any(),
            None => missing("tip", &name, "All tips", "#/tips"),
        },
        Topic::Puzzles(name) if name.is_empty() => view! { <PuzzleList app /> }.into_any(),
        Topic::Puzzles(name) if name == "crossing" => view! { <Crossing app /> }.into_any(),
        Topic::Puzzles(name) => match Puzzle::all().find(|puzzle| puzzle.number.to_string() == name) {
            Some(puzzle) => view! { <PuzzlePage app puzzle /> }.into_any(),
            None => missing("puzzle", &name, "All puzzles", "#/puzzles"),
        },
    })
}
