use leptos::{html, prelude::*};
use sternhalma_client::{
    app::{App, Destination, Input},
    formats::Door,
    learn::{Analysis, AnalysisInput},
    view::{self, Message, StudyView},
};

use super::{editor::EditorPanel, engine::Engine};
use crate::{
    browser::{Store, sharing, shell},
    screens::{
        copy_button::{Copied, CopyButton},
        keyboard::BOARD,
        move_list::MoveList,
        study::{
            helm::strides,
            layout::{Remark, StudyLayout, reveal_remark},
        },
        switch::{COORDINATES, Switch},
    },
    words::say,
};

#[component]
pub fn AnalysisPage(store: Store) -> impl IntoView {
    let study = store.select_on_screen(|app| app.analysis().map(StudyView::of_analysis))?;
    let cursor = store.select_on_screen(|app| app.analysis().map(Analysis::cursor))?;
    let rounds = store.select_on_screen(|app| Some(view::rounds(&app.analysis()?.line())))?;
    let is_editing = store.select(|app| app.analysis().is_some_and(|analysis| analysis.editor().is_some()));
    let send = move |input: AnalysisInput| store.send(Input::Analysis(input));
    let go = Callback::new(move |count| send(AnalysisInput::Go(count)));
    let strides = strides(cursor, go);
    let on_touch = Callback::new(move |touch| send(AnalysisInput::Touch(touch)));
    let edit = move |_| {
        send(AnalysisInput::OpenEditor);
        reveal_remark();
        shell::focus_soon(BOARD);
    };
    let game_from_here = |app: &App| app.analysis()?.game_from_here(app.settings().doors[Door::Computer].strength());
    let play = move |_| {
        if let Some(game) = store.peek(game_from_here) {
            store.go(Destination::Game(Box::new(game)));
        }
    };
    Some(view! {
        <StudyLayout store title=Message::AnalysisBoard study on_touch on_undo=move || go.run(cursor.get_untracked().saturating_sub(1))>
            <div class="analysing" hidden=is_editing>
                {strides}
                <Engine store />
            </div>
            <Remark study on_touch />
            {move || is_editing.get().then(|| view! { <EditorPanel store /> })}
            <div class="analysing" hidden=is_editing>
                <Lines store />
                <div class="actions">
                    <button class="button edit" on:click=edit>{say(Message::EditPosition)}</button>
                    <button class="button" hidden=move || study.read().scene.mover.is_none() on:click=play>{say(Message::PlayFromHere)}</button>
                </div>
                <MoveList class="card record-of-moves" rounds cursor on_pick=go />
                <Link store />
                <Switch store setting=COORDINATES />
            </div>
        </StudyLayout>
    })
}

/// Lines are only ever added, so each button keeps its place.
#[component]
fn Lines(store: Store) -> impl IntoView {
    let lines = store.select(|app| app.analysis().map(view::analysis::lines).unwrap_or_default());
    let button = move |(index, name): (usize, Message)| {
        let is_shown = move || lines.read().get(index).is_some_and(|&(_, is_shown)| is_shown).to_string();
        let switch = move |_| store.send(Input::Analysis(AnalysisInput::Line(index)));
        view! { <button class="button" aria-pressed=is_shown on:click=switch>{say(name)}</button> }
    };
    let names = move || lines.get().into_iter().map(|(name, _)| name).enumerate().collect::<Vec<_>>();
    view! {
        <div class="lines" role="group" aria-label=say(Message::Lines) hidden=move || lines.read().is_empty()>
            <For each=names key=|&(index, _)| index children=button />
        </div>
    }
}

#[component]
fn Link(store: Store) -> impl IntoView {
    let link = store.select(|app| app.analysis().map(|analysis| sharing::absolute(&analysis.link())));
    let field = NodeRef::<html::Input>::new();
    let select = move || {
        field.get_untracked()?.select();
        link.get_untracked()
    };
    view! {
        <div class="invitation">
            <input node_ref=field type="text" readonly aria-label=say(Message::LinkToPosition) prop:value=link />
            <CopyButton name=Message::LinkToPosition words=Message::CopyLink copied=Copied::new(None) select />
        </div>
    }
}
