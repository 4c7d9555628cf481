//! Every game that this device keeps, and the way in for one from elsewhere.

mod import;
mod rows;

use leptos::prelude::*;

use self::{
    import::Import,
    rows::{GameRow, LeftoverRow},
};
use super::{confirm::Confirm, page_header::PageHeader};
use crate::{
    browser::{App, GameId, Library, SavedGame, Scope, shell},
    session::{Control, StorageFault, Tally},
};

/// What is about to be discarded: its key, and what that would mean.
type Doomed = RwSignal<Option<(String, &'static str)>>;

#[component]
pub fn MyGames(app: App) -> impl IntoView {
    let library = RwSignal::new(Library::survey(Scope::All));
    let survey = move || library.set(Library::survey(Scope::All));
    let other_tabs = window_event_listener_untyped("storage", move |_| survey());
    on_cleanup(move || other_tabs.remove());

    let doomed: Doomed = RwSignal::new(None);
    let answer = move |is_sure: bool| {
        if let Some((key, _)) = doomed.write().take().filter(|_| is_sure) {
            app.discard(&key);
            survey();
            // The button that had the focus goes with its row.
            shell::focus_soon("h1");
        }
    };
    let games = move |title: &'static str, belongs: fn(&SavedGame) -> bool| {
        move || {
            let games = library.get().games.into_iter().filter(belongs);
            list(title, games.map(|game| view! { <GameRow app game doomed /> }.into_any()).collect())
        }
    };
    let leftovers = move || {
        let rows =
            library.get().leftovers.into_iter().map(|leftover| view! { <LeftoverRow leftover doomed /> }.into_any());
        list("Cannot be read", rows.collect())
    };
    let note = move || match &*library.read() {
        Library { is_blocked: true, .. } => StorageFault::Blocked.sentence(),
        Library { games, .. } if games.is_empty() => "No games yet. Every move that you play is saved here.",
        _ => "Games are kept in this browser alone. To keep one elsewhere, open it and choose Share.",
    };
    view! {
        <main class="page games">
            <PageHeader app title="My games" />
            <p class="muted">{note}</p>
            <div class="lists">
                {leftovers}
                {games("Unfinished", |game| !is_room(game) && !game.table.is_over())}
                {games("Rooms", is_room)}
                {games("Finished", |game| !is_room(game) && game.table.is_over())}
            </div>
            <div class="beside">{move || record(&library.read())}<Import app /></div>
        </main>
        <Confirm
            open=Signal::derive(move || doomed.read().is_some())
            question="Discard this?"
            detail=Signal::derive(move || doomed.get().map(|(_, fate)| fate.to_owned()).unwrap_or_default())
            no="Keep it"
            yes="Discard"
            on_answer=answer
        />
    }
}

fn is_room(game: &SavedGame) -> bool {
    matches!(game.id, GameId::Room(_))
}

fn list(title: &'static str, rows: Vec<AnyView>) -> impl IntoView {
    (!rows.is_empty())
        .then(|| view! { <section class="card list" aria-label=title><h2>{title}</h2><ul>{rows}</ul></section> })
}

fn record(library: &Library) -> impl IntoView + use<> {
    let own: Vec<_> = library.games.iter().filter(|game| game.begun_here).map(|game| &game.table).collect();
    let line = |Tally { level, won, won_with_help, lost }: Tally| {
        let help = (won_with_help > 0).then(|| view! { <small>{format!("({won_with_help} with help) ")}</small> });
        view! { <tr><th scope="row">{Control::Computer(level).label()}</th><td>{help}{won}</td><td>{lost}</td></tr> }
    };
    view! {
        <section class="card record" aria-label="My record">
            <h2>"My record"</h2>
            <table>
                <thead><tr><th scope="col">"Against"</th><th scope="col">"Won"</th><th scope="col">"Lost"</th></tr></thead>
                <tbody>{Tally::of(&own).into_iter().map(line).collect_view()}</tbody>
            </table>
            <small>"Games that one person played here from the start. Among several computers, the strongest counts. A win with a hint or an undo is marked."</small>
        </section>
    }
}
