//! A game to step through, with the race as a graph and the moves that cost most.

mod analysis;
mod graph;
mod moves;
mod slips;

use leptos::{ev, prelude::*};
use sternhalma_rules::HouseRules;
use web_sys::Element;

use self::{analysis::Analysis, graph::RaceGraph, moves::Moves, slips::Slips};
use super::desk::{Desk, Remark, reveal_remark};
use crate::{
    browser::App,
    screens::{game::keys, icon::Icon},
    session::{Input, Review, ReviewInput, Table, rule_names},
};

/// A button's name, its icon, its key, and where it leads from a move, given the last.
type Stride = (&'static str, &'static str, &'static str, fn(usize, usize) -> usize);

const STRIDES: [Stride; 4] = [
    ("First move", "first", "Home", |_, _| 0),
    ("Previous move", "previous", "ArrowLeft", |at, _| at.saturating_sub(1)),
    ("Next move", "next", "ArrowRight", |at, _| at + 1),
    ("Last move", "last", "End", |_, last| last),
];

#[component]
pub fn ReviewPage(app: App, table: Table) -> impl IntoView {
    let caveat = Some(table.position().rules())
        .filter(|&rules| rules != HouseRules::STANDARD)
        .map(|rules| format!("House rules: {}. The forecasts know only the standard rules.", rule_names(rules)));
    let review = RwSignal::new(Review::new(table));
    let sight = Memo::new(move |_| review.read().sight());
    let stride = move |to: fn(usize, usize) -> usize| {
        review.update(|review| review.update(ReviewInput::Go(to(review.cursor(), review.progress().1))));
    };
    // Before the desk's listener, which would hand the arrows to the board.
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_on_board = matches!(event_target::<Element>(&event).closest(".board"), Ok(Some(_)));
        let is_free = |key: &str| keys::is_command(&event) && !(is_on_board && key.starts_with("Arrow"));
        if let Some((.., to)) = STRIDES.into_iter().find(|&(_, _, key, _)| key == event.key() && is_free(key)) {
            event.prevent_default();
            stride(to);
        }
    });
    on_cleanup(move || listener.remove());
    let button = move |(name, icon, key, to): Stride| {
        view! { <button class="button" aria-label=name aria-keyshortcuts=key on:click=move |_| stride(to)><Icon name=icon /></button> }
    };
    let retry = move || {
        review.update(|review| review.update(ReviewInput::Retry(review.cursor())));
        request_animation_frame(keys::rescue_focus);
    };
    let play_on =
        move |_| review.with_untracked(Review::game_from_here).into_iter().for_each(|table| app.play_from(table));
    let on_touch = Callback::new(move |input| {
        if input == Input::Undo {
            retry();
        } else {
            review.write().update(ReviewInput::Touch(input));
        }
        reveal_remark();
    });
    view! {
        <Desk app title="Review" sight on_touch>
            <div class="helm">
                <div class="actions" role="group" aria-label="Step through the game">
                    {STRIDES.into_iter().map(button).collect_view()}
                </div>
                <Remark sight />
            </div>
            <div class="actions" hidden=move || sight.read().position.outcome().is_some() && !review.read().has_try()>
                <button class="button" hidden=move || !review.read().has_try() on:click=move |_| retry()>"Try another"</button>
                <button class="button" hidden=move || sight.read().position.outcome().is_some() on:click=play_on>
                    "Play on from here"
                </button>
            </div>
            <Analysis review />
            <RaceGraph review />
            <Slips review />
            {caveat.map(|words| view! { <small>{words}</small> })}
            <Moves review />
        </Desk>
    }
}
