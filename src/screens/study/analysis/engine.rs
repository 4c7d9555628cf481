use leptos::prelude::*;
use sternhalma_client::{
    app::Input,
    learn::{Analysis, AnalysisInput},
    play::Touch,
    view::{
        Message,
        analysis::{EngineView, SuggestedMove},
    },
};

use crate::{
    board::MarbleIcon,
    browser::{Store, speech},
    words::{say, say_any},
};

/// Who leads, and the best moves, which a tap plays.
#[component]
pub fn Engine(store: Store) -> impl IntoView {
    let engine = store.select_on_screen(|app| app.analysis().map(EngineView::of))?;
    let is_on = store.select(|app| app.analysis().is_some_and(Analysis::is_engine_on));
    let switch = move |event| store.send(Input::Analysis(AnalysisInput::Engine(event_target_checked(&event))));
    // The first answer is spoken, and the deeper ones would only chatter.
    Effect::new(move || {
        if engine.read().progress.0 == 1 {
            speech::announce(&engine.read_untracked().speech());
        }
    });
    // Built once, so that a deeper search leaves the focus where it is.
    let button = move |place: usize| {
        let suggested = Memo::new(move |_| engine.read().moves.get(place).cloned());
        let text = move |part: fn(SuggestedMove) -> String| move || suggested.get().map(part);
        let play = move |_| {
            if let Some(SuggestedMove { route, .. }) = suggested.get_untracked() {
                store.send(Input::Analysis(AnalysisInput::Touch(Touch::Typed(route.to_string()))));
            }
        };
        view! {
            <button
                class="button"
                aria-disabled=move || suggested.read().is_none().to_string()
                aria-label=move || say(suggested.get().map_or(Message::verbatim("…"), |one| one.name))
                data-route=text(|one| one.route.to_string())
                on:click=play
            >
                <b prop:textContent=text(|one| one.route.to_move().to_string()) />
                <small>
                    {move || suggested.get().map(|one| view! { <MarbleIcon colour=one.leader /> })}
                    <span prop:textContent=move || say_any(suggested.get().map(|one| one.lead)) />
                </small>
            </button>
        }
    };
    Some(view! {
        <section class="card engine" aria-label=say(Message::BestMoves)>
            <label class="switch">
                <b>{move || say(&engine.read().verdict)}</b>
                <input type="checkbox" role="switch" aria-label=say(Message::BestMoves) prop:checked=is_on on:change=switch />
            </label>
            <div class="suggestions" hidden=move || !is_on.get()>{[0, 1, 2].map(button)}</div>
            <progress
                aria-label=say(Message::SearchDepth)
                hidden=move || !is_on.get()
                value=move || engine.read().progress.0
                max=move || engine.read().progress.1
            />
        </section>
    })
}
