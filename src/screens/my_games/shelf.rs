use leptos::prelude::*;
use sternhalma_client::{
    app::{Input, Shelf},
    view::library,
};

use super::rows::{ToDiscard, game_row};
use crate::{
    browser::Store,
    words::{say, say_any},
};

/// The latest games of one kind.
#[component]
pub fn GameShelf(store: Store, shelf: Shelf, to_discard: ToDiscard) -> impl IntoView {
    let rows = store.select(move |app| app.library().map(|all| library::rows(all, shelf)).unwrap_or_default());
    let more = store.select(move |app| library::more(app.library()?, shelf));
    let title = move || say(library::heading(shelf));
    let has_rows = move || !rows.read().is_empty();
    view! {
        <Show when=has_rows>
            <section class="card list" aria-label=title()>
                <h2>{title()}</h2>
                <ul>
                    <For
                        each=move || rows.get()
                        key=|row| (row.key.clone(), row.played_at, say(&row.facts))
                        children=move |row| game_row(store, row, to_discard)
                    />
                </ul>
                <button class="button" hidden=move || more.read().is_none() on:click=move |_| store.send(Input::ShowMore(shelf))>
                    {move || say_any(more.get())}
                </button>
            </section>
        </Show>
    }
}
