use leptos::prelude::*;
use sternhalma_client::{
    app::Input,
    learn::{Mistake, Review, ReviewInput},
    view::{self, Hundredths, Message, Person},
};
use sternhalma_rules::Seat;

use crate::{
    browser::{Store, shell},
    screens::{
        choice::{Choice, Options},
        keyboard::BOARD,
        study::layout::reveal_remark,
    },
    words::{say, say_any},
};

/// One player's three costliest moves, beside the better ones.
#[component]
pub fn Mistakes(store: Store) -> impl IntoView {
    let lineup = store.peek(|app| Some(app.review()?.game().lineup().clone()))?;
    let mistakes = store.select(|app| app.review().map(Review::costliest).unwrap_or_default());
    let is_practising = store.select(|app| app.review().is_some_and(Review::is_practising));
    let none = store.select(|app| app.review().map(view::review::no_mistakes));
    let players: Vec<(Seat, Message)> =
        lineup.first_seats().map(|seat| (seat, Person::player(&lineup, seat).into())).collect();
    let seats: Vec<Seat> = lineup.first_seats().collect();
    let options =
        store.select(move |app| Options::named(players.clone(), app.review().map_or(Seat::FIRST, Review::viewer)));
    let on_change = move |index: usize| store.send(Input::Review(ReviewInput::ViewAs(seats[index])));
    let show = move |input: ReviewInput| {
        store.send(Input::Review(input));
        reveal_remark();
    };
    let row = move |Mistake { index, round: number, played, better, cost }: Mistake| {
        let retry = move |_| {
            show(ReviewInput::Retry(index));
            shell::focus_soon(BOARD);
        };
        let cost = Message::MistakeCost { number, played: played.to_move(), cost: Hundredths(cost) };
        let advice = Message::MistakeBetter { better: better.to_move() };
        let fault = store.peek(|app| app.review().map(|review| view::review::fault(review, index)));
        let retry_label = Message::TryAgainFrom { number };
        view! {
            <li>
                <button class="resume" data-route=played.to_string() on:click=move |_| show(ReviewInput::Compare(index))>
                    <span class="who"><b>{say(cost)}</b>
                        <small>" "{say_any(fault)}</small>
                        <small hidden=is_practising data-route=better.to_string()>" "{say(advice)}</small>
                    </span>
                </button>
                <button class="button" aria-label=say(retry_label) on:click=retry>{say(Message::TryAgain)}</button>
            </li>
        }
    };
    Some(view! {
        <section class="card mistakes" aria-label=say(Message::CostliestMoves)>
            <header>
                <h2>{say(Message::CostliestMoves)}</h2>
                <Choice label=Message::WhoseMoves options on_change />
            </header>
            <ol>{move || mistakes.get().into_iter().map(row).collect_view()}</ol>
            <p class="muted" hidden=move || !mistakes.read().is_empty()>{move || say_any(none.get())}</p>
        </section>
    })
}
