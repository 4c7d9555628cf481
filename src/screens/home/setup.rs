//! Behind a door: the board as it will be dealt, the choices that this kind of game needs, and its start button.

use leptos::{ev, prelude::*};
use sternhalma_client::{
    app::Destination,
    formats::Door,
    view::{Message, Scene, doors, label},
};

use super::seats::{Seats, seat_fields};
use crate::{
    board::Board,
    browser::Store,
    screens::{
        icon::Icon,
        page_header::PageHeader,
        sheets::{Sheet, Sheets, UsualRule},
        switch::{Switch, TABLE_MODE},
    },
    words::say,
};

#[component]
pub fn Setup(store: Store, door: Door) -> impl IntoView {
    let preview = store.select(move |app| Scene::picture(&app.settings().deal(door, 0)));
    let is_shared = store.select(move |app| app.settings().seating(door).is_hot_seat());
    let (way, rules) =
        (store.select(|app| doors::way(app.settings())), store.select(|app| label::rules(app.settings().rules())));
    let start = move |event: ev::SubmitEvent| {
        event.prevent_default();
        store.go(Destination::NewGame(door));
    };
    let sheet = RwSignal::new(None);
    let opener = move |opens: Sheet, icon: &'static str, name: Message, chosen: Memo<Vec<Message>>| {
        view! {
            <button type="button" class="rule-choice" on:click=move |_| sheet.set(Some(opens))>
                <Icon name=icon />
                <b>{say(name)}</b>
                // A line for each, as there is room for no more.
                <small>{move || chosen.get().into_iter().map(say).collect::<Vec<_>>().join("\n")}</small>
            </button>
        }
    };
    view! {
        <main class="home behind-door">
            <PageHeader store title=doors::name(door) />
            <div class="stage"><Board scene=preview description=Message::BoardForNewGame /></div>
            <form class="side card setup" class:has-level=door == Door::Computer on:submit=start>
                {seat_fields(Seats { store, door })}
                <div hidden=move || !is_shared.get()><Switch store setting=TABLE_MODE /></div>
                <UsualRule store />
                {opener(Sheet::Ways, "puzzles", Message::WaysToPlay, way)}
                {opener(Sheet::RuleChoice, "rules", Message::HouseRules, rules)}
                <footer><button class="button primary">{say(doors::start(door))}</button></footer>
            </form>
        </main>
        <Sheets store showing=sheet />
    }
}
