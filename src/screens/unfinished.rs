use leptos::prelude::*;

use super::{confirm::Confirm, icon::Icon};
use crate::{
    board::MarbleIcon,
    browser::{App, GameId, SavedGame, discard_game, now_ms, unfinished_games},
};

/// The games that were left before their end.
#[component]
pub fn UnfinishedGames(app: App, games: RwSignal<Vec<SavedGame>>) -> impl IntoView {
    let doomed = RwSignal::new(None::<GameId>);
    let answer = move |discard: bool| {
        if let Some(id) = doomed.write().take().filter(|_| discard) {
            discard_game(&id);
            games.set(unfinished_games());
        }
    };
    let rows = move || games.get().into_iter().map(|game| view! { <Row app game doomed /> }).collect_view();
    let fate = move || match *doomed.read() {
        Some(GameId::Room(_)) => "The room stays open, and its link still leads to your seat.".to_owned(),
        _ => "It cannot be brought back.".to_owned(),
    };
    view! {
        <section class="card unfinished" hidden=move || games.read().is_empty()>
            <h2>"Unfinished games"</h2>
            <ul>{rows}</ul>
        </section>
        <Confirm
            open=Signal::derive(move || doomed.read().is_some())
            question="Discard this game?"
            detail=Signal::derive(fate)
            no="Keep it"
            yes="Discard"
            on_answer=answer
        />
    }
}

#[component]
fn Row(app: App, game: SavedGame, doomed: RwSignal<Option<GameId>>) -> impl IntoView {
    let names = game.table.seated().map(|(_, player)| player.name()).collect::<Vec<_>>().join(", ");
    let place = if matches!(game.id, GameId::Room(_)) { "Online · " } else { "" };
    let when = format!("{place}Turn {} · {}", game.table.turn_number(), ago(now_ms().saturating_sub(game.played_at)));
    let mover = game.table.player(game.table.position().to_move()).colour;
    let id = game.id.clone();
    view! {
        <li>
            <button class="resume" aria-label=format!("Continue: {names}. {when}") on:click=move |_| app.continue_game(game.clone())>
                <MarbleIcon colour=mover />
                <span class="who"><b>{names.clone()}</b><small>{when.clone()}</small></span>
                <span class="go">"Continue"</span>
            </button>
            <button class="icon-button" aria-label="Discard" on:click=move |_| doomed.set(Some(id.clone()))>
                <Icon name="close" />
            </button>
        </li>
    }
}

fn ago(milliseconds: u64) -> String {
    match milliseconds / 60_000 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
