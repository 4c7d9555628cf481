use leptos::prelude::*;
use sternhalma_client::{
    app::Destination,
    formats::link,
    play::Input,
    view::{self, Message, NextStep, StandingLine, Status, Verdict},
};

use super::confetti::Confetti;
use crate::{
    board::{MarbleIcon, landing_style, marble_icons},
    browser::{Store, speech},
    screens::{
        icon::Icon,
        room::{Prompts, Rematch},
    },
    words::{say, say_any},
};

/// Takes the place of the panels, and can be put aside.
#[component]
pub fn ResultCard(store: Store, is_room: bool) -> impl IntoView {
    let card = store.select(view::ResultCard::of);
    let verdict = Memo::new(move |_| card.get().map(|card| card.verdict));
    // A game that was over when it was opened has had its celebration.
    let mut is_news = false;
    move || {
        let is_news = std::mem::replace(&mut is_news, true);
        verdict.get().map(|verdict| view! { <Card store card verdict is_room is_news /> })
    }
}

#[component]
fn Card(
    store: Store,
    card: Memo<Option<view::ResultCard>>,
    verdict: Verdict,
    is_room: bool,
    is_news: bool,
) -> impl IntoView {
    let Verdict { headline, reason, standings } = verdict;
    let margin = Memo::new(move |_| card.read().as_ref().and_then(|card| card.margin.clone()));
    Effect::new(move || {
        if let Some(margin) = margin.get() {
            speech::announce(&Message::SpokenHeadline { headline: Box::new(margin) });
        }
    });
    if let Some(rating) = card.get_untracked().and_then(|card| card.rating).filter(|_| is_news) {
        request_animation_frame(move || speech::announce(&Message::SpokenHeadline { headline: Box::new(rating) }));
    }
    let is_aside = RwSignal::new(false);
    let is_running_out = store.select(|app| !app.session().game().is_over());
    Effect::new(move || is_aside.set(is_running_out.get()));
    let winners = standings.iter().filter(|line| line.standing.place == 1).flat_map(|line| line.colours.clone());
    let winners = winners.map(|colour| view! { <MarbleIcon colour /> }).collect_view();
    let style = store.peek(|app| landing_style(app.settings().speed, Status::of(app.session()).hops));
    let is_celebrated = is_news && card.with_untracked(|card| card.as_ref().is_some_and(|card| card.is_celebrated));
    let line_of = move |part: fn(view::ResultCard) -> Option<Message>| {
        view! { <p class="fact" prop:textContent=move || say_any(card.get().and_then(part)) /> }
    };
    let steps = Memo::new(move |_| card.get().map(|card| card.steps).unwrap_or_default());
    let button = move |(index, step): (usize, NextStep)| next_step(store, step, index == 0, is_aside);
    view! {
        {is_celebrated.then(|| view! { <Confetti style=style.clone() /> })}
        <section class="card result" aria-label=say(Message::Result) hidden=is_aside style=style>
            <button class="icon-button" aria-label=say(Message::SeeTheBoard) on:click=move |_| is_aside.set(true)>
                <Icon name="close" />
            </button>
            // On a small screen this part scrolls, so that the buttons stay in sight.
            <div class="summary scrolls" tabindex="0">
                <div class="winners">{winners}</div>
                <h2>{say(headline)}</h2>
                {line_of(|card| card.rating)}
                {line_of(|card| card.facts)}
                {line_of(|card| card.score)}
                <p class="muted">{say(reason)}</p>
                <ol class="standings">{standings.into_iter().map(line).collect_view()}</ol>
            </div>
            {is_room.then(|| view! { <Prompts store /> })}
            <div class="actions">{move || steps.get().into_iter().enumerate().map(button).collect_view()}</div>
        </section>
        <button class="button show-result" hidden=move || !is_aside.get() on:click=move |_| is_aside.set(false)>
            {say(Message::Result)}
        </button>
    }
}

fn next_step(store: Store, step: NextStep, is_first: bool, is_aside: RwSignal<bool>) -> AnyView {
    let class = if is_first { "button primary" } else { "button" };
    let has_rule = matches!(step, NextStep::AgainWithRule(_));
    let (words, act): (Message, fn(Store)) = match step {
        NextStep::Rematch => return view! { <Rematch store is_aside /> }.into_any(),
        NextStep::Review => {
            let review = store.select(|app| link::review(app.session().shareable_game()));
            return view! { <a class=class href=review>{say(Message::Review)}</a> }.into_any();
        }
        NextStep::Ladder => return view! { <a class=class href="#/ladder">{say(Message::Ladder)}</a> }.into_any(),
        NextStep::LadderGame(rung) => {
            let words = say(Message::PlayAgainst { name: Box::new(view::label::rung(rung)) });
            return view! { <button class=class on:click=move |_| store.go(Destination::LadderGame(rung))>{words}</button> }.into_any();
        }
        NextStep::NextLevel(words) => (words, |store| store.go(Destination::NextLevel)),
        NextStep::AgainWithRule(words) => (words, |store| store.go(Destination::AgainWithRule)),
        NextStep::PlayAgain => (Message::PlayAgain, |store| store.go(Destination::Rematch)),
        NextStep::RunOut(words) => (words, |store| store.play(Input::RunOut)),
        NextStep::PlayOn => (Message::PlayOnForPlaces, |store| store.play(Input::PlayOn)),
    };
    view! { <button class=class class:with-rule=has_rule on:click=move |_| act(store)>{say(words)}</button> }.into_any()
}

fn line(StandingLine { player, colours, standing }: StandingLine) -> impl IntoView {
    let score = Message::MarblesIn { count: standing.marbles_in, total: standing.marbles };
    view! {
        <li>
            <span class="number">{standing.place}</span>
            {marble_icons(&colours, None)}
            <b>{say(Message::from(player))}</b>
            <small>{standing.has_resigned.then(|| say(Message::ResignedInStandings))}</small>
            <span class="score">{say(score)}</span>
        </li>
    }
}
