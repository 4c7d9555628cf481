use leptos::prelude::*;
use sternhalma_ai::Rung;
use sternhalma_client::{
    app::{Destination, Input},
    view::{
        Message, label,
        ladder::{self, RatingGraph},
    },
};

use super::graph::rating_graph;
use crate::{
    browser::Store,
    screens::{emblem::Emblem, give_up::ConfirmGivingUp, page_header::PageHeader},
    words::{say, say_any},
};

#[component]
pub fn LadderPage(store: Store) -> impl IntoView {
    let rating = store.select(|app| ladder::rating(app.ladder().rating()));
    let graph = store.select(|app| RatingGraph::of(app.ladder().rating()));
    let warning = store.select(|app| ladder::warning(app.ladder()));
    let offered = store.select(|app| match app.ladder().waiting() {
        Some((_, rung)) => (rung, true),
        None => (app.ladder().rating().even_opponent(), false),
    });
    view! {
        <main class="page ladder">
            <PageHeader store title=Message::Ladder />
            {move || warning.get().map(|words| view! { <p class="warning" role="alert">{say(words)}</p> })}
            <div>
                <Offer store offered />
                <section class="card rating" aria-label=say(Message::RatingGraph)>
                    <h2>{move || say(rating.get())}</h2>
                    {move || graph.get().map(rating_graph)}
                    <small>{say(Message::OwnScale)}</small>
                </section>
            </div>
            <section class="card opponents" aria-label=say(Message::Opponents)>
                <h2>{say(Message::Opponents)}</h2>
                <ol>{Rung::all().rev().map(|rung| opponent(store, rung, offered)).collect_view()}</ol>
                <small>{say(Message::LadderRules)}</small>
            </section>
        </main>
    }
}

/// `offered` is the next opponent, and whether a game against it waits.
#[component]
fn Offer(store: Store, offered: Memo<(Rung, bool)>) -> impl IntoView {
    let (why, is_asking) = (store.select(|app| ladder::offer(app.ladder())), RwSignal::new(false));
    let (rung, is_waiting) = (move || offered.get().0, move || offered.get().1);
    let action = move || {
        say(if is_waiting() { Message::Continue } else { Message::PlayAgainst { name: Box::new(label::rung(rung())) } })
    };
    view! {
        <section class="card next-opponent" aria-label=say(Message::NextOpponent)>
            {move || view! { <Emblem rung=rung() /> }}
            <h2>{move || say(label::rung(rung()))}<small>" "{move || rung().rating()}</small></h2>
            <p class="muted">{move || say(why.get())}</p>
            <div class="actions">
                <button class="button primary" on:click=move |_| store.go(Destination::LadderGame(untrack(rung)))>{action}</button>
                <button class="button" hidden=move || !is_waiting() on:click=move |_| is_asking.set(true)>{say(Message::GiveUp)}</button>
            </div>
        </section>
        <ConfirmGivingUp is_asking on_give_up=move || store.send(Input::GiveUpWaitingGame) />
    }
}

fn opponent(store: Store, rung: Rung, offered: Memo<(Rung, bool)>) -> impl IntoView {
    let score = store.select(move |app| ladder::score_against(app.ladder().rating(), rung));
    view! {
        <li>
            <button
                aria-current=move || (offered.get().0 == rung).then_some("true")
                disabled=move || offered.with(|&(next, is_waiting)| is_waiting && next != rung)
                on:click=move |_| store.go(Destination::LadderGame(rung))
            >
                <span class="number">{rung.number()}</span>" "
                <Emblem rung />
                <span class="who"><b>{say(label::rung(rung))}</b>" "<small prop:textContent=move || say_any(score.get()) /></span>" "
                <span class="score">{rung.rating()}</span>
            </button>
        </li>
    }
}
