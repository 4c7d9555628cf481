//! What the first move can do without. A release keeps all that only [`arrive`] leads to in a file of its own, which is
//! fetched once the board is up.

use std::sync::Once;

use leptos::{prelude::*, task::spawn_local, wasm_split::SplitLoaderError};

use super::{
    game::{MoveList, ResultCard, RuleTag, SealedNotice, TableMode, rehearse},
    how_to_play::HowToPlay,
    my_games::MyGames,
    room::{Chairs, HintSwitch, Invitation, Prompts, RulesForGuests},
    sheets::{Sheet, Sheets},
    study::StudyScreen,
};
use crate::{
    browser::{App, shell},
    session::Lobby,
};

#[derive(Clone, Copy)]
pub enum Part {
    HowToPlay,
    MyGames,
    Study,
    Sheets(RwSignal<Option<Sheet>>),
    MoveList,
    RuleTag(RwSignal<Option<Sheet>>),
    Prompts,
    Result,
    SealedNotice,
    TableMode,
    /// With whether the lobby is open.
    Seats(Memo<Lobby>, RwSignal<bool>),
}

/// The styles of these parts alone.
const STYLES: [&str; 9] = [
    include_str!("../../style/later/sheets.css"),
    include_str!("../../style/later/house-rules.css"),
    include_str!("../../style/later/games.css"),
    include_str!("../../style/later/rules.css"),
    include_str!("../../style/later/moves.css"),
    include_str!("../../style/later/result.css"),
    include_str!("../../style/later/prompts.css"),
    include_str!("../../style/later/desk.css"),
    include_str!("../../style/later/panels.css"),
];

type Draw = fn(App, Part) -> AnyView;

fn draw(app: App, part: Part) -> AnyView {
    match part {
        Part::HowToPlay => view! { <HowToPlay app /> }.into_any(),
        Part::MyGames => view! { <MyGames app /> }.into_any(),
        Part::Study => view! { <StudyScreen app /> }.into_any(),
        Part::Sheets(showing) => view! { <Sheets app showing /> }.into_any(),
        Part::MoveList => view! { <MoveList session=app.session() /> }.into_any(),
        Part::RuleTag(sheet) => view! { <RuleTag app sheet /> }.into_any(),
        Part::Prompts => view! { <Prompts app /> }.into_any(),
        Part::Result => view! { <ResultCard app /> }.into_any(),
        Part::SealedNotice => view! { <SealedNotice app /> }.into_any(),
        Part::TableMode => view! { <TableMode app /> }.into_any(),
        Part::Seats(lobby, is_lobby_open) => {
            view! { <RulesForGuests app lobby /><Invitation app lobby /><Chairs app lobby is_lobby_open /><HintSwitch app lobby /> }.into_any()
        }
    }
}

fn arrive(app: App) -> Draw {
    static ARRIVAL: Once = Once::new();
    ARRIVAL.call_once(|| {
        shell::add_styles(&STYLES.concat());
        rehearse(app);
    });
    draw
}

#[cfg(not(debug_assertions))]
#[leptos::wasm_split::wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn download(app: App) -> Result<Draw, SplitLoaderError> {
    Ok(arrive(app))
}

#[cfg(debug_assertions)]
async fn download(app: App) -> Result<Draw, SplitLoaderError> {
    Ok(arrive(app))
}

#[derive(Clone, Copy)]
enum Download {
    Waiting,
    Done(Draw),
    Failed,
}

thread_local! {
    static DOWNLOAD: ArcRwSignal<Download> = ArcRwSignal::new(Download::Waiting);
    /// How many parts the screen is asking for.
    static WANTED: ArcRwSignal<usize> = ArcRwSignal::new(0);
}

pub fn fetch(app: App) {
    spawn_local(async move {
        let outcome = download(app).await.map_or(Download::Failed, Download::Done);
        // Setting it again would draw every part afresh.
        DOWNLOAD.with(|state| {
            if !matches!(state.get_untracked(), Download::Done(_)) {
                state.set(outcome);
            }
        });
    });
}

#[component]
pub fn Later(app: App, part: Part) -> impl IntoView {
    // A game is whole without its list of moves, which comes with the rest once the board has settled.
    if !matches!(part, Part::MoveList) {
        WANTED.with(|wanted| *wanted.write() += 1);
        on_cleanup(|| WANTED.with(|wanted| *wanted.write() -= 1));
        fetch(app);
    }
    move || match DOWNLOAD.with(|state| state.get()) {
        Download::Done(draw) => untrack(|| draw(app, part)),
        Download::Waiting | Download::Failed => ().into_any(),
    }
}

/// The host may have a newer version by now, and then only a reload helps. The game comes back with it.
#[component]
pub fn DownloadFailure(app: App) -> impl IntoView {
    let has_failed = move || {
        WANTED.with(|wanted| wanted.get() > 0) && matches!(DOWNLOAD.with(|state| state.get()), Download::Failed)
    };
    move || {
        has_failed().then(|| {
            view! {
                <div class="card toast" role="alert">
                    <p>"Part of the game could not be downloaded."</p>
                    <button class="button" on:click=move |_| fetch(app)>"Try again"</button>
                    <button class="button" on:click=|_| shell::reload_newest()>"Reload"</button>
                </div>
            }
        })
    }
}

/// `part`, for as long as it is wanted.
pub fn later_while(app: App, is_wanted: Memo<bool>, part: Part) -> impl IntoView {
    move || is_wanted.get().then(|| view! { <Later app part /> })
}
