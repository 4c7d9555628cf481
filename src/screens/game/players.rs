use leptos::prelude::*;
use sternhalma_rules::{MARBLES_EACH, Seat};

use super::landing_style;
use crate::{
    board::MarbleIcon,
    browser::App,
    session::{Player, Status},
};

#[component]
pub fn PlayerList(app: App, status: Memo<Status>) -> impl IntoView {
    let seated = Memo::new(move |_| {
        app.session().read().table().seated().map(|(seat, player)| (seat, player.clone())).collect::<Vec<_>>()
    });
    let row = move |(seat, player): (Seat, Player)| view! { <PlayerPanel app seat player status /> };
    view! {
        <ul class="players" aria-label="Players" data-count=move || seated.read().len()>
            {move || seated.get().into_iter().map(row).collect_view()}
        </ul>
    }
}

#[component]
fn PlayerPanel(app: App, seat: Seat, player: Player, status: Memo<Status>) -> impl IntoView {
    let colour = player.colour;
    let marbles_in = Memo::new(move |_| app.session().read().table().position().marbles_in(seat));
    let attendance = Memo::new(move |_| app.session().read().attendance(seat));
    view! {
        <li
            class=colour.key()
            class:thinking=move || status.read().thinking == Some(seat)
            aria-current=move || (status.read().colour == colour).then_some("true")
            style=move || format!("--in:{};{}", marbles_in.get(), landing_style(app))
        >
            <MarbleIcon colour />
            <span class="who">
                <b>{player.name().to_owned()}</b>
                <small class=move || attendance.get().light()>{move || attendance.get().label()}</small>
            </span>
            <span class="score" title="Marbles in the target">{move || format!("{}/{MARBLES_EACH}", marbles_in.get())}</span>
        </li>
    }
}
