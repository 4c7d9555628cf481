use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use sternhalma_client::{
    app::{Destination, Input},
    learn::{Review, ReviewInput},
    view::{self, Message, StudyView},
};

use super::{analysis::Analysis, graph::RaceGraph, mistakes::Mistakes};
use crate::{
    browser::Store,
    screens::{
        icon::Icon,
        keyboard,
        move_list::MoveList,
        study::layout::{Remark, StudyLayout, reveal_remark},
        switch::{Setting, Switch},
    },
    words::say,
};

/// A button's name, its icon, its key, and where it leads from a move.
type Stride = (Message, &'static str, &'static str, fn(usize) -> usize);

const STRIDES: [Stride; 4] = [
    (Message::FirstMove, "first", "Home", |_| 0),
    (Message::PreviousMove, "previous", "ArrowLeft", |at| at.saturating_sub(1)),
    (Message::NextMove, "next", "ArrowRight", |at| at + 1),
    (Message::LastMove, "last", "End", |_| usize::MAX),
];

const COORDINATES: Setting = Setting {
    name: Message::Coordinates,
    effect: Message::CoordinatesEffect,
    field: |preferences| &mut preferences.review_coordinates,
};

#[component]
pub fn ReviewPage(store: Store) -> impl IntoView {
    let study = store.select_on_screen(|app| app.review().map(StudyView::of_review))?;
    let cursor = store.select_on_screen(|app| app.review().map(Review::cursor))?;
    let progress = store.select_on_screen(|app| app.review().map(Review::progress))?;
    let has_try = store.select(|app| app.review().is_some_and(Review::has_try));
    let stride = move |to: fn(usize) -> usize| store.send(Input::Review(ReviewInput::Go(to(cursor.get_untracked()))));
    // Before the layout's listener, which would hand the arrows to the board.
    let _ = use_event_listener(window(), ev::keydown, move |event| {
        let is_for_board = keyboard::is_within(&event, ".board") && event.key().starts_with("Arrow");
        if let Some((.., to)) = STRIDES.into_iter().find(|(_, _, key, _)| *key == event.key())
            && keyboard::is_command(&event)
            && !is_for_board
        {
            event.prevent_default();
            stride(to);
        }
    });
    let button = move |(name, icon, key, to): Stride| {
        view! { <button class="button" aria-label=say(name) aria-keyshortcuts=key on:click=move |_| stride(to)><Icon name=icon /></button> }
    };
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
    let on_touch = Callback::new(move |touch| {
        store.send(Input::Review(ReviewInput::Touch(touch)));
        reveal_remark();
    });
    let is_over = move || study.read().position.outcome().is_some();
    let (rounds, caveat) =
        store.peek(|app| app.review().map(|review| (view::rounds(review.game()), view::review::caveat(review))))?;
    let rounds = Memo::new(move |_| rounds.clone());
    // The list gives way to what the analysis finds, so it is scrolled again at the end of that.
    let is_done = Memo::new(move |_| progress.with(|(done, all)| done == all));
    let listed = Signal::derive(move || is_done.with(|_| cursor.get()));
    let on_pick = move |count| store.send(Input::Review(ReviewInput::Go(count)));
    Some(view! {
        <StudyLayout store title=Message::Review study on_touch on_undo=retry>
            <div class="card helm">
                <div class="actions" role="group" aria-label=say(Message::StepThrough)>{STRIDES.map(button)}</div>
                <Remark study on_touch />
            </div>
            <div class="actions" hidden=move || is_over() && !has_try.get()>
                <button class="button" hidden=move || !has_try.get() on:click=move |_| retry()>{say(Message::TryAnother)}</button>
                <button class="button" hidden=is_over on:click=play_on>{say(Message::PlayOnFromHere)}</button>
            </div>
            <Analysis store progress />
            <Mistakes store />
            <Switch store setting=COORDINATES />
            <RaceGraph store cursor progress />
            {caveat.map(|words| view! { <small>{say(words)}</small> })}
            <MoveList class="card record-of-moves" rounds cursor=listed on_pick />
        </StudyLayout>
    })
}
