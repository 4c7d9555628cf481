use leptos::prelude::*;

use super::{Doomed, is_room};
use crate::{
    board::MarbleIcon,
    browser::{App, Leftover, SavedGame, files, now_ms},
    screens::icon::Icon,
    session::{Control, Player, Unreadable},
};

const FOR_GOOD: &str = "It cannot be brought back.";

#[component]
pub fn GameRow(app: App, game: SavedGame, doomed: Doomed) -> impl IntoView {
    let (table, verdict) = (&game.table, game.table.verdict());
    let names = table.seated().map(|(_, player)| listed_name(player)).collect::<Vec<_>>().join(", ");
    let (state, colour, action) = match verdict {
        Some(verdict) => (verdict.headline, verdict.standings[0].player.colour, "Open"),
        None => (format!("Turn {}", table.turn_number()), table.player(table.position().to_move()).colour, "Continue"),
    };
    let help = table.aids().label().map(|label| format!(" · {label}")).unwrap_or_default();
    let when = format!("{state}{help} · {}", ago(now_ms().saturating_sub(game.played_at)));
    let fate = match table.is_won() && game.begun_here {
        _ if is_room(&game) => "The room stays open, and its link still leads to your seat.",
        true => "It cannot be brought back, and it will no longer count in your record.",
        false => FOR_GOOD,
    };
    let discard = discard_button(doomed, game.id.key(), &names, fate);
    let review = table.fair_review_link(is_room(&game)).map(|link| {
        view! { <a class="icon-button" href=link title="Review" aria-label=format!("Review: {names}")><Icon name="review" /></a> }
    });
    view! {
        <li>
            <button class="resume" aria-label=format!("{action}: {names}. {when}") on:click=move |_| app.continue_game(game.clone())>
                <MarbleIcon colour />
                <span class="who"><b>{names.clone()}</b><small>{when.clone()}</small></span>
                <span class="go">{action}</span>
            </button>
            {review}
            {discard}
        </li>
    }
}

#[component]
pub fn LeftoverRow(leftover: Leftover, doomed: Doomed) -> impl IntoView {
    let cause = match leftover.fault {
        Unreadable::Damaged => "Damaged, and kept as it was found",
        Unreadable::Newer => "From a newer version: update to open it",
    };
    let (kind, discard) = (leftover.kind(), discard_button(doomed, leftover.key.clone(), leftover.kind(), FOR_GOOD));
    view! {
        <li>
            <button class="resume" on:click=move |_| files::download(&format!("{}.txt", leftover.key), &leftover.text())>
                <span class="who"><b>{kind}</b><small>{cause}</small></span>
                <span class="go">"Download"</span>
            </button>
            {discard}
        </li>
    }
}

fn discard_button(doomed: Doomed, key: String, name: &str, fate: &'static str) -> impl IntoView + use<> {
    let ask = move |_| doomed.set(Some((key.clone(), fate)));
    view! { <button class="icon-button" aria-label=format!("Discard: {name}") on:click=ask><Icon name="close" /></button> }
}

/// A computer with no name is better known by its level than by its colour.
fn listed_name(player: &Player) -> &str {
    match player.control {
        Control::Computer(_) if player.given_name.trim().is_empty() => player.control.short_label(),
        _ => player.name(),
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
