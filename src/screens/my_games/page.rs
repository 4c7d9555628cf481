use leptos::prelude::*;
use sternhalma_client::{
    app::{Input, Shelf},
    view::{Message, library},
};

use super::{
    backup::BackupCard,
    import::ImportForm,
    record::Record,
    rows::{ToDiscard, leftover_row},
    shelf::GameShelf,
};
use crate::{
    browser::{Store, shell},
    screens::{confirm::Confirm, page_header::PageHeader},
    words::{say, say_any},
};

#[component]
pub fn MyGames(store: Store) -> impl IntoView {
    let to_discard = ToDiscard::new(None);
    let answer = move |is_sure: bool| {
        let asked = to_discard.write().take();
        if let Some((key, _)) = asked.filter(|_| is_sure) {
            store.send(Input::Discard(key));
            // The button that had the focus goes with its row.
            shell::focus_soon("h1");
        }
    };
    let note = store.select(|app| app.library().map(library::note));
    let leftovers = store.select(|app| app.library().map(library::leftovers).filter(|rows| !rows.is_empty()));
    let unreadable = move || {
        let rows = leftovers.get()?.into_iter().map(|row| leftover_row(row, to_discard)).collect_view();
        let title = || say(Message::CannotBeRead);
        Some(view! { <section class="card list" aria-label=title()><h2>{title()}</h2><ul>{rows}</ul></section> })
    };
    view! {
        <main class="page games">
            <PageHeader store title=Message::MyGames />
            <p class="muted">{move || say_any(note.get())}</p>
            <div class="lists">{unreadable}{Shelf::ALL.map(|shelf| view! { <GameShelf store shelf to_discard /> })}</div>
            <div class="beside"><Record store /><ImportForm store /><BackupCard store /></div>
        </main>
        <Confirm
            question=Message::DiscardQuestion
            detail=Signal::derive(move || to_discard.get().map(|(_, loss)| loss))
            no=Message::KeepIt
            yes=Message::Discard
            on_answer=answer
        />
    }
}
