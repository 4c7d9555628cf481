use leptos::prelude::*;
use sternhalma_client::{
    app::Destination,
    view::{Message, library::GameRow},
};

use crate::{board::Thumbnail, browser::Store, words::say};

#[component]
pub fn UnderWay(store: Store, games: Vec<GameRow>) -> impl IntoView {
    let card = move |(index, GameRow { id, scene, opponents, state, is_waiting, action, .. }): (usize, GameRow)| {
        let (about, verb, whose_turn, against) =
            (format!("under-way-{index}"), say(&action), say(&state), say(&opponents));
        // The latest game's button has the plain name, which scripts know it by.
        let name = Message::RowLabel { action: Box::new(action), players: Box::new(opponents), facts: Box::new(state) };
        let (name, description) = ((index > 0).then(|| say(name)), (index == 0).then(|| about.clone()));
        view! {
            <li class="card" class:waiting=is_waiting>
                <Thumbnail scene />
                <div class="who">
                    <p id=about><b>{whose_turn}</b>" "<small>{against}</small></p>
                    <button aria-label=name aria-describedby=description on:click=move |_| store.go(Destination::Saved(id.clone()))>
                        {verb}
                    </button>
                </div>
            </li>
        }
    };
    (!games.is_empty()).then(|| {
        let cards = games.into_iter().enumerate().map(card).collect_view();
        view! { <ul class="under-way" aria-label=say(Message::UnderWay)>{cards}</ul> }
    })
}
