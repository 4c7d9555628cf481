use leptos::prelude::*;
use sternhalma_client::{
    app::{Destination, Input},
    learn::{Review, ReviewInput},
    view::{self, Message, StudyView},
};

use super::{accuracy::Accuracy, graph::RaceGraph, mistakes::Mistakes, practice::Practice, progress::Progress};
use crate::{
    browser::Store,
    screens::{
        keyboard,
        move_list::MoveList,
        study::{
            helm::strides,
            layout::{Remark, StudyLayout, reveal_remark},
        },
        switch::{COORDINATES, Setting, Switch},
    },
    words::say,
};

const REVIEW_COORDINATES: Setting = Setting { field: |preferences| &mut preferences.review_coordinates, ..COORDINATES };

#[component]
pub fn ReviewPage(store: Store) -> impl IntoView {
    let study = store.select_on_screen(|app| app.review().map(StudyView::of_review))?;
    let cursor = store.select_on_screen(|app| app.review().map(Review::cursor))?;
    let progress = store.select_on_screen(|app| app.review().map(Review::progress))?;
    let go = Callback::new(move |count| store.send(Input::Review(ReviewInput::Go(count))));
    let strides = strides(cursor, go);
    let retry = move || {
        store.send(Input::Review(ReviewInput::Retry(cursor.get_untracked())));
        reveal_remark();
        keyboard::rescue_focus();
    };
    let play_on = move |_| {
        if let Some(game) = store.peek(|app| app.review()?.game_from_here()) {
            store.go(Destination::Game(Box::new(game)));
        }
    };
    let analyse = move |_| {
        if let Some(link) = store.peek(|app| app.review().map(Review::analysis_link)) {
            store.go(Destination::Link(link));
        }
    };
    let on_touch = Callback::new(move |touch| {
        store.send(Input::Review(ReviewInput::Touch(touch)));
        reveal_remark();
    });
    let is_over = move || study.read().scene.mover.is_none();
    let caveat = store.peek(|app| app.review().map(view::review::caveat))?;
    // A long game's answers come a hundred a second, and drawing each would slow the analysis.
    let percent = Memo::new(move |_| progress.with(|&(done, all)| (100 * done).checked_div(all)));
    let rounds = Memo::new(move |_| {
        percent.with(|_| store.peek(|app| app.review().map(view::review::marked_rounds))).unwrap_or_default()
    });
    Some(view! {
        <StudyLayout store title=Message::Review study on_touch on_undo=retry>
            <div class="card helm">
                {strides}
                <Remark study on_touch />
                <Practice store />
            </div>
            <Progress store progress />
            <Mistakes store />
            <section class="card race" aria-label=say(Message::TheRace) hidden=progress.get_untracked().1 == 0>
                <RaceGraph store cursor percent />
                <Accuracy store percent />
            </section>
            <div class="actions">
                <button class="button" hidden=is_over on:click=play_on>{say(Message::PlayOnFromHere)}</button>
                <button class="button" on:click=analyse>{say(Message::Analyse)}</button>
            </div>
            <MoveList class="card record-of-moves" rounds cursor on_pick=go />
            <Switch store setting=REVIEW_COORDINATES />
            {caveat.map(|words| view! { <small>{say(words)}</small> })}
        </StudyLayout>
    })
}
