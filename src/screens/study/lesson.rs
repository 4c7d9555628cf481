use leptos::prelude::*;
use sternhalma_client::{
    app::{Input, Topic},
    learn::Chapter,
    view::{
        Message,
        study::{self, Brief},
    },
};

use super::exercise::{ExerciseLayout, is_solved};
use crate::{
    browser::{Store, shell},
    words::say,
};

#[component]
pub fn Lesson(store: Store) -> impl IntoView {
    let chapter = store
        .select_on_screen(|app| if let Topic::Chapter(chapter) = app.study()?.topic { Some(chapter) } else { None })?;
    let is_solved = is_solved(store);
    let go_on = move |_| {
        store.send(Input::NextChapter);
        shell::focus_soon(".brief h2");
    };
    let number = move || say(Message::NumberOf { number: chapter.get().number(), total: Chapter::ALL.len() });
    let brief = view! {
        <h2 tabindex="-1">{move || say(Brief::of_chapter(chapter.get()).heading)}<small>" "{number}</small></h2>
        <p>
            {move || say(Brief::of_chapter(chapter.get()).ask)}
            <span class="unseen">" "{move || say(study::spoken_move(chapter.get()))}</span>
        </p>
    };
    Some(view! {
        <ExerciseLayout store title=Message::LearnToPlay brief=brief.into_any()>
            <button class="button onward primary" hidden=move || !is_solved.get() on:click=go_on>
                {move || say(if chapter.get().next().is_some() { Message::Next } else { Message::PlayAgainstEasy })}
            </button>
        </ExerciseLayout>
    })
}
