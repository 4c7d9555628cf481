use leptos::prelude::*;
use sternhalma_rules::Seat;

use crate::{
    browser::shell,
    screens::{choice::Choice, game::keys::BOARD, study::desk::reveal_remark},
    session::{Review, ReviewInput, Slip},
};

/// One player's three costliest moves, beside the better ones.
#[component]
pub fn Slips(review: RwSignal<Review>) -> impl IntoView {
    let slips = Memo::new(move |_| review.read().slips());
    let players: Vec<(Seat, String)> =
        review.read_untracked().table().seated().map(|(seat, player)| (seat, player.name().to_owned())).collect();
    let send = move |input: ReviewInput| review.write().update(input);
    let show = move |input: ReviewInput| {
        send(input);
        reveal_remark();
    };
    let row = move |Slip { index, round, played, better, cost }: Slip| {
        let retry = move |_| {
            show(ReviewInput::Retry(index));
            shell::focus_soon(BOARD);
        };
        view! {
            <li>
                <button class="resume" on:click=move |_| show(ReviewInput::Compare(index))>
                    <span class="who">
                        <b>{format!("Turn {round}: {played} cost {cost}")}</b>
                        <small>{format!(" Better: {better}")}</small>
                    </span>
                </button>
                <button class="button" aria-label=format!("Try again from turn {round}") on:click=retry>"Try again"</button>
            </li>
        }
    };
    let none = move || match review.read().progress() {
        (_, 0) => "No move has been made.",
        (done, all) if done == all => "No move cost a quarter of a move or more.",
        _ => "None so far.",
    };
    view! {
        <section class="card slips" aria-label="Costliest moves">
            <header>
                <h2>"Costliest moves"</h2>
                <Choice<Seat>
                    label="Whose moves"
                    options=players
                    value=Signal::derive(move || review.read().viewer())
                    on_change=move |seat| send(ReviewInput::ViewAs(seat))
                />
            </header>
            <ol>{move || slips.get().into_iter().map(row).collect_view()}</ol>
            <p class="muted" hidden=move || !slips.read().is_empty()>{none}</p>
        </section>
    }
}
